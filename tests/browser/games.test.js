// Each game, played by keys, by mouse and by touch.
import assert from "node:assert/strict";
import {
  DESKTOP, PHONE, PUZZLE, at, choose, fingers, keys, openSudoku, saved, scenario, shot, sleep, started,
} from "./harness.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** The acts of a saved game of Minesweeper. Every other number is a cell and an act, with the act in its first digit. */
function acts({ moves }) {
  const numbers = moves.match(/[g-z0-9_-]*[A-Za-f]/g) ?? [];
  const act = (number) => ["open", "chord", "flag", "question", "unmark"][DIGITS.indexOf(number[0]) % 8];
  return numbers.filter((_, index) => index % 2 === 0).map(act).join(" ");
}
const played = (page, wanted) => saved(page, "mines", (game) => acts(game) === wanted);

scenario("Minesweeper by keys goes on after a reload", DESKTOP, async ({ page, open }) => {
  await open("#mines");
  await keys(page, "ArrowLeft f ArrowRight Space");
  const { board } = await played(page, "flag open");
  await page.reload().then(() => started(page));
  // The deal is random, so flags are tried along a path longer than any likely opening.
  await keys(page, "f ArrowLeft ".repeat(8) + "f ArrowUp ".repeat(8) + "f ArrowRight ".repeat(15) + "f");
  const game = await saved(page, "mines", (now) => acts(now).startsWith("flag open "));
  assert.equal(game.board, board);
});

scenario("Minesweeper by mouse", DESKTOP, async ({ page, open }) => {
  await open("#mines");
  await page.mouse.click(...at(page, 0.4, 0.3), { button: "right" });
  await page.mouse.click(...at(page, 0.51, 0.57));
  await played(page, "flag open");
});

scenario("Minesweeper by touch: no drag, pinch or switch of app digs", PHONE, async ({ page, open }) => {
  await open("#mines");
  const [touch, point] = [await fingers(page), (x, y) => at(page, x, y)];
  await touch("touchStart", point(0.2, 0.3));
  await played(page, "flag");
  await touch("touchEnd");
  await page.touchscreen.tap(...point(0.52, 0.45));
  await played(page, "flag open");
  await shot(page, "mines");

  await touch("touchStart", point(0.4, 0.45), point(0.6, 0.45));
  await touch("touchMove", point(0.25, 0.45), point(0.75, 0.45));
  await touch("touchEnd");
  await shot(page, "mines-pinched");
  await Promise.all([touch("touchStart", point(0.8, 0.6)), touch("touchMove", point(0.5, 0.4))]);
  await touch("touchEnd");
  await Promise.all([touch("touchStart", point(0.8, 0.3)), touch("touchCancel")]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await played(page, "flag open");
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
});

scenario("Pac-Man by keys comes back paused after a reload", DESKTOP, async ({ page, open }) => {
  await open("#pacman");
  await keys(page, "ArrowLeft");
  await saved(page, "pacman", (game) => game.score > 0);
  await page.reload().then(() => started(page));
  const left = await saved(page, "pacman");
  await sleep(500);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  assert.deepEqual(await saved(page, "pacman"), left);
  await keys(page, "Enter ArrowRight");
  await saved(page, "pacman", (game) => game.ticks > left.ticks && game.presses.startsWith(left.presses));
});

scenario("Pac-Man's practice steps for as long as comma or full stop is held", DESKTOP, async ({ page, open }) => {
  await open("#pacman");
  await keys(page, "n");
  await choose(page, /Practice/, /Start/);
  await keys(page, "ArrowLeft");
  await saved(page, "pacman", (game) => game.practice && game.score > 0);
  const hold = async (key, repeats) => {
    for (let count = 0; count < repeats; count++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    // Losing the focus saves at once, and may pause.
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    return (await saved(page, "pacman")).ticks;
  };
  const stopped = await hold("Space", 1);
  assert.deepEqual([await hold(".", 5), await hold(",", 3)], [stopped + 5, stopped + 2]);
});

scenario("Pac-Man by mouse", DESKTOP, async ({ page, open }) => {
  await open("#pacman");
  await page.mouse.move(...at(page, 0.45, 0.5));
  await page.mouse.down();
  await page.mouse.move(...at(page, 0.6, 0.5), { steps: 3 });
  await saved(page, "pacman", (game) => game.presses.endsWith("r") && game.score > 0);
});

scenario("Pac-Man by one unbroken swipe, then by the pad", PHONE, async ({ page, open }) => {
  await open("#pacman");
  const touch = await fingers(page);
  await touch("touchStart", at(page, 0.3, 0.3));
  await touch("touchMove", at(page, 0.6, 0.3));
  await saved(page, "pacman", (game) => game.presses.endsWith("r"));
  await touch("touchMove", at(page, 0.6, 0.15));
  await touch("touchEnd");
  await saved(page, "pacman", (game) => game.presses.endsWith("u"));
  await page.touchscreen.tap(...at(page, 0.25, 0.78));
  await saved(page, "pacman", (game) => game.presses.endsWith("l") && game.score > 0);
  await shot(page, "pacman");
});

scenario("Sudoku by keys keeps its undo history over a reload, and takes Cmd", DESKTOP, async ({ page, open }) => {
  await openSudoku(page, open);
  await keys(page, "5 Backspace 7");
  const { givens } = await saved(page, "sudoku", (game) => game.position === 3);
  await page.reload().then(() => started(page));
  await keys(page, "Control+z Meta+z");
  await saved(page, "sudoku", (game) => game.position === 1 && game.givens === givens);
  await keys(page, "Meta+Shift+z");
  await saved(page, "sudoku", (game) => game.position === 2);
});

for (const [name, device, board, five] of [
  ["mouse", DESKTOP, { left: 0.066, top: 0.14, right: 0.576, bottom: 0.96 }, [0.77, 0.71]],
  ["touch", PHONE, { left: 0.03, top: 0.083, right: 0.97, bottom: 0.52 }, [0.88, 0.84]],
]) {
  scenario(`Sudoku by ${name}`, device, async ({ page, open }) => {
    await openSudoku(page, open);
    const press = (x, y) => (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    const cell = PUZZLE.lastIndexOf(".");
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const along = (from, to, index) => from + ((to - from) * (index + 0.5)) / 9;
    await press(...at(page, along(board.left, board.right, column), along(board.top, board.bottom, row)));
    await press(...at(page, ...five));
    const { moves } = await saved(page, "sudoku", (game) => game.position > 0);
    assert.deepEqual(moves, [`place 5 r${row + 1}c${column + 1}`]);
    await shot(page, `sudoku-${name}`);
  });
}
