// Daily games, links and exports, between the desktop program, the browser and another browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PUZZLE, SMALL, choose, hears, keys, native, openSudoku, reaches, saved, scenario, started, stored, until,
} from "./harness.js";

const COPYING = { ...SMALL, permissions: ["clipboard-read", "clipboard-write"] };
const DAY_MS = 86_400_000;

const dailies = (date) => native(`daily --date ${date} --json`);
// A day long past, since the code of a recent one opens as the daily game.
const sharedSudoku = () => dailies("2026-01-02").find(({ game }) => game === "sudoku").code;

/** Goes to a fragment without loading the page again, as pasting a link into the address bar does. */
const follow = (page, fragment) =>
  page.evaluate((hash) => new Promise((done) => {
    addEventListener("popstate", () => requestAnimationFrame(done), { once: true });
    location.hash = hash;
  }), fragment);

async function link(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await keys(page, "Control+s");
  return until("a link", () => page.evaluate(() => navigator.clipboard.readText()));
}

test("The desktop's day is the local one", () => {
  // At any moment one of these has another date than UTC.
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const today = () => new Date().toLocaleDateString("sv", { timeZone });
    const [before, [{ date }], after] = [today(), native("daily --json", { env: { ...process.env, TZ: timeZone } }), today()];
    assert([before, after].includes(date), `${date} in ${timeZone}`);
  }
});

// There, half past midnight is still the day before in UTC.
const AHEAD = { ...COPYING, timezoneId: "Pacific/Kiritimati" };

scenario("A week of daily games is the same natively and in the browser", AHEAD, async ({ page, host, open }) => {
  await open();
  const codes = new Set();
  for (let day = 0; day < 7; day++) {
    const date = new Date(Date.UTC(2027, 11, 28) + day * DAY_MS).toISOString().slice(0, 10);
    await page.evaluate((moment) => {
      const shift = moment - performance.now();
      Date.now = () => shift + performance.now();
    }, Date.parse(`${date}T00:30+14:00`));
    for (const { game, code } of dailies(date)) {
      await follow(page, `${game}-daily`);
      await reaches(page, `#${game}-daily`);
      // A hard Sudoku takes some frames to deal, and until then no cell has the focus.
      await hears(page, "focus", /row|maze/);
      assert.equal(await link(page), `${host.origin}/games/#${code}`, `${game} on ${date}`);
      codes.add(code);
    }
  }
  assert.equal(codes.size, 21);
});

scenario("A code of each kind from the desktop opens the same game", COPYING, async ({ page, host, open }) => {
  for (const { game, code } of dailies("2026-01-02")) {
    await page.goto("about:blank");
    await open(`#${code}`);
    await reaches(page, `#${game}-shared`);
    assert.equal(await link(page), `${host.origin}/games/#${code}`);
  }
});

scenario("A long, escaped link opens in an open tab, and only once", COPYING, async ({ page, host, open }) => {
  const code = sharedSudoku();
  await page.addInitScript(() => addEventListener("popstate", () => (sessionStorage.visited += ` ${location.hash}`)));
  await open("#mines");
  const escaped = [...code].map((letter) => `%${letter.charCodeAt(0).toString(16)}`);
  await follow(page, escaped.join(`%E2%80%8B${"%20".repeat(Math.ceil(20_000 / code.length))}`));
  await reaches(page, "#sudoku-shared");
  assert.equal(await link(page), `${host.origin}/games/#${code}`);

  await page.reload().then(() => started(page));
  await reaches(page, "#sudoku-shared");
  await page.evaluate(() => (sessionStorage.visited = ""));
  for (const hash of ["", "#mines", ""]) {
    await page.goBack();
    await reaches(page, hash);
  }
  assert.equal(await page.evaluate(() => sessionStorage.visited.trim()), "#mines");
});

scenario("A cut link is refused with its cause", SMALL, async ({ page, open }) => {
  const code = sharedSudoku();
  await open(`#${code.slice(0, -4)}`);
  await hears(page, "news", new RegExp(`cut short, at ${code.length - 4} of its ${code.length} characters`));
  await reaches(page, "");
  assert.equal(await stored(page, "sudoku-shared"), null);
});

const TOUCH = { ...COPYING, hasTouch: true, isMobile: true };

scenario("A phone shares by its sheet, and copies if that is refused", TOUCH, async ({ page, host, open }) => {
  await page.addInitScript(() => (navigator.share = async (what) => void (window.sheet = what)));
  const code = sharedSudoku();
  const url = `${host.origin}/games/?from=chat#${code}`;
  await open(`?from=chat#${code}`);
  await keys(page, "Control+s");
  assert.deepEqual(await until("the sheet", () => page.evaluate(() => window.sheet)), { url });
  await page.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  assert.equal(await link(page), url);
});

scenario("An export imports into another profile", SMALL, async ({ page, open, another }) => {
  const TO_DATA = [/^Settings/, /^Your data/];
  await openSudoku(page, open);
  await keys(page, "5");
  const { moves } = await saved(page, "sudoku", (game) => game.position === 1);
  await page.goBack();
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, ...TO_DATA, /^Save/)]);

  const other = await another();
  await other.open();
  assert.equal(await stored(other.page, "sudoku"), null);
  const [picker] = await Promise.all([other.page.waitForEvent("filechooser"), choose(other.page, ...TO_DATA, /^Open file/)]);
  await picker.setFiles(await download.path());
  assert.deepEqual((await saved(other.page, "sudoku", (game) => game.givens === PUZZLE)).moves, moves);
});
