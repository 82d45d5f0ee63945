// A player who has release 0.1.0 cached gets this build, and keeps their games.
// The folder `released` holds that release's page and service worker as they were served, and saves that it wrote.
// They stand for what is already in players' browsers, so they must never be edited.
import assert from "node:assert/strict";
import { join } from "node:path";
import { SMALL, built, filesIn, keys, saved, scenario, until } from "./harness.js";

const fixture = filesIn(join(import.meta.dirname, "released"));
const SAVES = JSON.parse(fixture("saves.json"));
const releaseOf = (html) => /r[0-9a-f]+(?=\/main\.js)/.exec(html)[0];
const [OLD, NEW] = [fixture, built].map((read) => releaseOf(read("index.html")));
const oldGame = (slot) => JSON.parse(SAVES[`salagiochi:/games/:${slot}`]).data;

// The old program's only part in an upgrade is to register the worker, so two lines stand in for it.
const OLD_MAIN = 'document.querySelector("main").hidden = true; navigator.serviceWorker.register("sw.js");';
const oldSite = (file) => fixture(file) ?? (file === `${OLD}/main.js` ? OLD_MAIN : "\n");

/** Whether a worker that holds this release is in charge, with no other on its way. */
const isInstalled = (page, release) =>
  page.evaluate(async (name) => {
    const cached = (await caches.keys()).some((key) => key.endsWith(name));
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    return cached && !installing && !waiting && active.state === "activated";
  }, release);

scenario("A player of the released site gets this one, with their saves", SMALL, async ({ page, host, open }) => {
  const restart = async (hash) => {
    await page.goto("about:blank");
    await open(hash);
    return releaseOf(await page.content());
  };
  host.read = oldSite;
  await open();
  await until("the old worker", () => isInstalled(page, OLD));
  await page.evaluate((saves) => void Object.assign(localStorage, saves), SAVES);

  // The next visit still comes from the cache, and the browser finds the new release by itself.
  host.read = built;
  assert.equal(await restart(), OLD);
  await until("the new worker", () => isInstalled(page, NEW));
  host.close();

  assert.equal(await restart("#sudoku"), NEW);
  await keys(page, "Control+z");
  const sudoku = await saved(page, "sudoku", (game) => game.position === oldGame("sudoku").position - 1);
  assert.deepEqual([sudoku.givens, sudoku.moves], [oldGame("sudoku").givens, oldGame("sudoku").moves]);

  await restart("#mines");
  // Flags are tried along a path that leaves the opened cells.
  await keys(page, "f ArrowLeft ".repeat(8) + "f ArrowUp ".repeat(8) + "f");
  const mines = await saved(page, "mines", (game) => game.moves !== oldGame("mines").moves);
  assert.equal(mines.board, oldGame("mines").board);
  assert(mines.moves.startsWith(oldGame("mines").moves));

  await restart("#pacman");
  await keys(page, "Enter ArrowRight");
  const pacman = await saved(page, "pacman", (game) => game.ticks > oldGame("pacman").ticks);
  assert.equal(pacman.seed, oldGame("pacman").seed);
  assert(pacman.score >= oldGame("pacman").score);
});
