// Times the program's frames in Chromium: run ./build-wasm.sh, then `node benches/browser.js`.
// A frame's time is the thread's CPU time in Chromium's own trace, the calls to WebGL included. All but one pixel is
// scissored away, or software graphics would leave few frames between two moves. With SCREENSHOTS=FOLDER it is not.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const [TARGET_MS, BEAT_MS] = [4, 250];

const packed = (number) => (number < 32 ? DIGITS[number] : DIGITS[32 + (number % 32)] + packed(number >> 5));

/** The save of a 255×255 game with 13,000 mines, whose middle half is open and flagged. */
function halfDone() {
  const [side, mines, open] = [255, new Set(), new Set()];
  for (let seed = 1; mines.size < 13_000; ) mines.add((seed = (seed * 48_271) % 2_147_483_647) % side ** 2);
  const around = (cell) =>
    [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((right) => [(cell % side) + right, Math.floor(cell / side) + down]))
      .filter((place) => place.every((along) => along >= 0 && along < side))
      .map(([x, y]) => y * side + x);
  let [board, moves, clock] = ["", "", 0];
  for (let cell = 0; cell < side ** 2; cell++) {
    if (cell % 6 === 0) board += DIGITS[[0, 1, 2, 3, 4, 5].reduce((bits, bit) => bits | (mines.has(cell + bit) << bit), 0)];
    if (open.has(cell) || Math.hypot((cell % side) - 127, Math.floor(cell / side) - 127) > 102) continue;
    const wait = open.size ? BEAT_MS : 0;
    [moves, clock] = [moves + packed(8 * cell + (mines.has(cell) ? 2 : 0)) + packed(wait), clock + wait];
    const flood = new Set(mines.has(cell) ? [] : [cell]);
    for (const opened of flood) {
      open.add(opened);
      if (!around(opened).some((near) => mines.has(near))) around(opened).forEach((near) => flood.add(near));
    }
  }
  const data = { width: side, height: side, mines: mines.size, deal: "opening", seed: 1, board, moves, clock_ms: clock };
  return JSON.stringify({ format: 1, data });
}

/** Notes in `ends` when each frame ended, and in `pressed` when the last key went down. */
function watchFrames(scissored) {
  const [exports, { scissor }] = [wasm_exports, WebGLRenderingContext.prototype];
  window.ends = [];
  window.wasm_exports = { ...exports, frame: () => (exports.frame(), ends.push(performance.now())) };
  addEventListener("keydown", (event) => (window.pressed = event.timeStamp), true);
  if (scissored) gl.scissor = () => scissor.call(gl, 0, 0, 1, 1);
}

async function frameTimes(page, play) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter(({ name, dur }) => name === "FireAnimationFrame" && dur);
  return frames.map(({ tdur, dur }) => (tdur ?? dur) / 1000).sort((a, b) => a - b);
}

const row = (name, ...cells) => console.log(name.padEnd(40) + cells.map((cell) => `${cell}`.padStart(9)).join(""));

import("../tests/browser/harness.js").then(({ choose, keys, openSudoku, scenario, shot, sleep }) => {
  const watch = (page) => page.evaluate(watchFrames, !process.env.SCREENSHOTS);

  /** So many acts at a brisk pace, with the mouse on the move between them. */
  async function scene(page, name, count, act) {
    const times = await frameTimes(page, async () => {
      for (let nth = 0; nth < count; nth++) {
        const next = Date.now() + BEAT_MS;
        await act(nth);
        while (Date.now() < next) await page.mouse.move(400 + (Date.now() % 97), 400 + (Date.now() % 61));
      }
    });
    const [median, high, worst] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1]);
    const slow = times.filter((ms) => ms > TARGET_MS).length;
    row(name, times.length, ...[median, high, worst].map((ms) => ms.toFixed(1)), slow, high > TARGET_MS ? "over" : "");
    await shot(page, name.replace(/\W+/g, "-"));
  }

  row("ms a frame", "frames", "median", "99th", "worst", `> ${TARGET_MS} ms`);
  scenario("Minesweeper", LAPTOP, async ({ page, open }) => {
    await page.addInitScript((save) => localStorage.setItem("salagiochi:/games/:mines", save), halfDone());
    await open("#mines");
    await watch(page);
    await keys(page, "h");
    await choose(page, /odds/);
    await scene(page, "255 half done, coach and odds", 24, () => keys(page, "h"));
    await scene(page, "255 the same, zooming out", 10, () => page.mouse.wheel(0, 100));
    await keys(page, "0");
    await scene(page, "255 the same, whole board", 18, () => keys(page, "h"));
  });

  scenario("Pac-Man", LAPTOP, async ({ page, open }) => {
    await open("#pacman");
    await watch(page);
    await keys(page, "h");
    await scene(page, "Pac-Man, coach", 20, (nth) => keys(page, `Arrow${["Left", "Up", "Right", "Down"][nth % 4]}`));
  });

  scenario("Sudoku", LAPTOP, async ({ page, open }) => {
    await openSudoku(page, open, HARDEST);
    await watch(page);
    await keys(page, "f");
    await scene(page, "Sudoku hardest, coach", 20, () => keys(page, "h"));

    const framesIn = async (seconds) => {
      await page.evaluate(() => (ends.length = 0));
      await sleep(seconds * 1000);
      return page.evaluate(() => ends.length);
    };
    await keys(page, "Escape");
    await sleep(1000);
    row("frames in 5 s of waiting (5 at most)", await framesIn(5));
    await keys(page, "ArrowRight");
    await sleep(300);
    const delay = await page.evaluate(() => ends.find((end) => end > pressed) - pressed);
    row("ms from a key to its frame (50 at most)", delay.toFixed(1));
    // A headless page is never hidden, so it is told that it is.
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    row("frames in 3 s while hidden (none)", await framesIn(3));
  });
});
