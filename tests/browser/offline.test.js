// The service worker: offline play and new releases.
import assert from "node:assert/strict";
import { SMALL, built, keys, saved, scenario, started, until } from "./harness.js";

const [FIRST] = /r[0-9a-f]+(?=\/main\.js)/.exec(built("index.html"));

/** The built site as a release of another name, with no file of the first left. */
const releaseNamed = (name) => (file) => {
  if (file.startsWith(FIRST)) return null;
  const body = built(file.replace(name, FIRST));
  return file === "index.html" || file === "sw.js" ? `${body}`.replaceAll(FIRST, name) : body;
};

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Looks for a new release, and answers with the state in which its worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) => registration.addEventListener("updatefound", () => done(registration.installing)));
    registration.update();
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((done) => worker.addEventListener("statechange", done));
    }
    return worker.state;
  });

async function reloadedRelease(page) {
  await page.reload().then(() => started(page));
  return page.evaluate(() => document.querySelector("[type=module]").getAttribute("src").split("/")[0]);
}

scenario("After one visit it installs, and plays with the host gone", SMALL, async ({ page, context, host, open }) => {
  await open();
  await controlled(page);
  const session = await context.newCDPSession(page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  host.close();
  await open("index.html?from=home#mines");
  await keys(page, "Space Space");
  await saved(page, "mines", (game) => game.moves !== "");
  assert.match(await page.evaluate(() => fetch("licences.txt").then((text) => text.text())), /MIT[^]*Open Font/i);
});

scenario("A deleted cache is filled again by the next visit", SMALL, async ({ page, host, open }) => {
  const kept = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  await open();
  await controlled(page);
  const files = await kept();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await until("a cache", () => page.evaluate(async () => (await caches.keys()).length));
  await until("every file", async () => (await kept()) === files);
  host.close();
  await page.reload().then(() => started(page));
});

scenario("A new release replaces the cached one, but only when it is whole", SMALL, async ({ page, host, open }) => {
  await open();
  await controlled(page);
  const second = releaseNamed("r-second");
  const halfUploaded = [
    (file) => (file.endsWith(".wasm") ? null : second(file)),
    (file) => (file === "index.html" ? built(file) : second(file)),
  ];
  for (host.read of halfUploaded) assert.equal(await update(page), "redundant");
  host.read = built;
  assert.equal(await reloadedRelease(page), FIRST);

  for (const name of ["r-second", "r-third"]) {
    host.read = releaseNamed(name);
    assert.equal(await update(page), "activated");
  }
  host.close();
  assert.equal(await reloadedRelease(page), "r-third");
  assert.deepEqual((await page.evaluate(() => caches.keys())).map((name) => name.split(" ").pop()), ["r-second", "r-third"]);
});
