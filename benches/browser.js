// Times the site's start and the program's frames in Chromium. Run ./build-wasm.sh first.
//   node benches/browser.js                    everything
//   node benches/browser.js start [FOLDER...]  only the start, of dist/web and of each other built site, in turns
//   node benches/browser.js frames             only the frames
//   node benches/browser.js phone              only Sudoku's deals and hints, with the processor slowed four times
//   node benches/browser.js minefields         only Minesweeper's deals, slowed alike
// A frame's time is the thread's CPU time in Chromium's own trace, the calls to WebGL included. All but one pixel is
// scissored away, or software graphics would leave few frames between two moves. With SCREENSHOTS=FOLDER it is not.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const [TARGET_MS, BEAT_MS] = [4, 250];
// 10 Mbit/s, in bytes a second, and 40 ms before each answer.
const NETWORK = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
const [STARTS, DEALS, HINTS] = [11, 5, 150];
const KINDS = ["Classic", "Latin", "X", "Windoku", "Jigsaw", "Killer", "Thermo", "Arrow", "Kropki"];
const LEVELS = ["Easy", "Medium", "Hard", "Expert", "Master"];
const [part, ...otherSites] = process.argv.slice(2);
if (part && !["start", "frames", "phone", "minefields"].includes(part)) {
  throw new Error("usage: node benches/browser.js [start [FOLDER...] | frames | phone | minefields]");
}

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

/** Makes `playable` a promise of the time at which the menu has been drawn and takes input. */
function watchStart() {
  window.playable = new Promise((done) => {
    // One task hides the loading screen, adds the listeners and runs the first frame. The observer is called after it.
    new MutationObserver((_, observer) => {
      if (!document.querySelector("main")?.hidden) return;
      observer.disconnect();
      // Reading a pixel waits until the frame has been drawn.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      done(performance.now());
    }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  });
}

/** Milliseconds from asking for the page to its first playable frame: in a new profile, and then from the cache. */
async function startTimes({ page, context, open }) {
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(watchStart);
  await open();
  const first = await page.evaluate(() => window.playable);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.goto("about:blank");
  await open();
  const again = await page.evaluate(() => window.playable);
  await context.close();
  return [first, again];
}

/** Notes when a new board was last saved, and when the coach last finished speaking. */
function watchAnswers() {
  const [{ setItem }, news] = [Storage.prototype, document.getElementById("news")];
  const boardIn = (text) => JSON.parse(text)?.data.givens ?? JSON.parse(text)?.data.board;
  window.answered = { deal: 0, hint: 0 };
  Storage.prototype.setItem = function (key, text) {
    const board = /:(mines|sudoku)$/.test(key) && boardIn(text);
    if (board && board !== boardIn(this.getItem(key))) answered.deal = performance.now();
    setItem.call(this, key, text);
  };
  new MutationObserver(() => {
    answered.hint = /^$|Thinking/.test(news.textContent) ? 0 : performance.now();
  }).observe(news, { childList: true, characterData: true, subtree: true });
}

/** Milliseconds from a key to its answer, on a processor that is four times slower. */
async function slowed(page, key, answer) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.keyboard.press(key);
  await page.waitForFunction((name) => answered[name] > pressed, answer, { polling: 100, timeout: 60_000 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return page.evaluate((name) => answered[name] - pressed, answer);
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

function waits(name, times, [meanTarget, worstTarget]) {
  const [mean, worst] = [times.reduce((sum, ms) => sum + ms) / times.length, Math.max(...times)];
  row(name, times.length, mean.toFixed(0), worst.toFixed(0), mean > meanTarget || worst > worstTarget ? "over" : "");
}

import("../tests/browser/harness.js").then((harness) => {
  const { SMALL, built, choose, filesIn, find, keys, openSudoku, saved, shot, sleep, spoken } = harness;
  const scenario = (of, ...rest) => (part ?? of) === of && harness.scenario(...rest);
  const chooseNew = (page, names) => keys(page, "n").then(() => choose(page, ...names.map((name) => RegExp(`(^|, )${name}(,|$)`))));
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

  scenario("start", "The start", LAPTOP, async ({ host, another }) => {
    const sites = [["dist/web", built, []], ...otherSites.map((folder) => [folder, filesIn(folder), []])];
    host.gzip = true;
    // The sites take turns, so that other work on the machine slows them alike. The first round only warms up.
    for (let round = 0; round <= STARTS; round++) {
      for (const [folder, read, times] of round % 2 ? sites : sites.toReversed()) {
        if (!read("index.html")) throw new Error(`${folder} holds no built site`);
        host.read = read;
        const both = await startTimes(await another());
        if (round) times.push(both);
      }
    }
    row("ms to the first playable frame", "starts", "median", "best", "worst");
    for (const [folder, , times] of sites) {
      for (const [nth, name] of [folder, "  from the cache"].entries()) {
        const sorted = times.map((both) => Math.round(both[nth])).sort((a, b) => a - b);
        row(name, sorted.length, sorted[sorted.length >> 1], sorted[0], sorted.at(-1));
      }
    }
  });

  async function openTimed(page, open, game) {
    await open(`#${game}`);
    await watch(page);
    await page.evaluate(watchAnswers);
    await sleep(1000);
  }

  scenario("phone", "Sudoku on a cheap phone", SMALL, async ({ page, open }) => {
    row("ms to wait, slowed four times", "tries", "mean", "worst");
    await openTimed(page, open, "sudoku");
    for (const kind of KINDS) {
      for (const level of LEVELS) {
        const times = [];
        while (times.length < DEALS) {
          await chooseNew(page, times.length ? [] : [kind, level]);
          await find(page, /^Start/);
          times.push(await slowed(page, "Enter", "deal"));
        }
        waits(`${kind} ${level}`, times, [1000, 3000]);
      }
    }
  });

  for (const kind of ["Classic", "Killer", "Thermo"]) {
    scenario("phone", `${kind} hints on a cheap phone`, SMALL, async ({ page, open }) => {
      await openTimed(page, open, "sudoku");
      await chooseNew(page, [kind, "Expert"]);
      await find(page, /^Start/);
      await slowed(page, "Enter", "deal");
      await keys(page, "f");
      await choose(page, /^Take help/);
      const times = [];
      while (times.length < HINTS && !/Solved/.test(await spoken(page, "news"))) times.push(await slowed(page, "h", "hint"));
      waits(`${kind} Expert, each press of H`, times, [200, 200]);
    });
  }

  for (const grids of [["Squares", "Hexagons"], ["Wrapped", "Wrapped hexagons"]]) {
    scenario("minefields", `Minefields on a cheap phone: ${grids}`, LAPTOP, async ({ page, open }) => {
      await openTimed(page, open, "mines");
      for (const grid of grids) {
        for (const depth of ["Counting", "Patterns", "Deep"]) {
          const times = [];
          await chooseNew(page, [grid, "Expert", "More", depth, "Start"]);
          while (times.length < 2 * DEALS) {
            // The first key only brings up the cursor.
            await keys(page, "ArrowRight");
            await sleep(400);
            times.push(await slowed(page, "Space", "deal"));
            await keys(page, "F2");
          }
          waits(["Expert", grid, depth].join(", "), times, [1000, 3000]);
        }
      }
    });
  }

  scenario("frames", "Minesweeper", LAPTOP, async ({ page, open }) => {
    row("ms a frame", "frames", "median", "99th", "worst", `> ${TARGET_MS} ms`);
    await page.addInitScript((save) => localStorage.setItem("salagiochi:/games/:mines", save), halfDone());
    await open("#mines");
    await watch(page);
    await keys(page, "h");
    await choose(page, /^Take help/, /odds/);
    await scene(page, "255 half done, coach and odds", 24, () => keys(page, "h"));
    await scene(page, "255 the same, zooming out", 10, () => page.mouse.wheel(0, 100));
    await keys(page, "0");
    await scene(page, "255 the same, whole board", 18, () => keys(page, "h"));
  });

  scenario("frames", "Pac-Man", LAPTOP, async ({ page, open }) => {
    await open("#pacman");
    await watch(page);
    await keys(page, "h");
    await choose(page, /^Take help/);
    await scene(page, "Pac-Man, coach", 20, (nth) => keys(page, `Arrow${["Left", "Up", "Right", "Down"][nth % 4]}`));
  });

  scenario("frames", "Killer", LAPTOP, async ({ page, open }) => {
    await open("#sudoku");
    await watch(page);
    await chooseNew(page, ["Killer", "Expert", "Start"]);
    await saved(page, "sudoku", (game) => game.format === 2);
    await keys(page, "f");
    await choose(page, /^Take help/);
    await scene(page, "Killer, coach", 30, () => keys(page, "h"));
  });

  scenario("frames", "Sudoku", LAPTOP, async ({ page, open }) => {
    await openSudoku(page, open, HARDEST);
    await watch(page);
    await keys(page, "f");
    await choose(page, /^Take help/);
    await scene(page, "Sudoku hardest, coach", 20, () => keys(page, "h"));

    const framesIn = async (seconds) => {
      await page.evaluate(() => (ends.length = 0));
      await sleep(seconds * 1000);
      return page.evaluate(() => ends.length);
    };
    await keys(page, "Shift+H");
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
