import assert from "node:assert/strict";
import { DESKTOP, keys, native, saved, scenario } from "./harness.js";

const trace = (options, input) => native(`pacman trace ${options}`, { input });

scenario("One replay ends in the same state natively and in the browser", DESKTOP, async ({ page, open }) => {
  // The autopilot's turns through several levels and frights. After them nobody steers, until the game is over.
  const turns = trace("--autopilot --seed 7 --ticks 15000").filter(
    (line, tick, lines) => line.phase !== "ready" && line.pacman.dir !== (lines[tick - 1]?.pacman.dir ?? "left"),
  );
  const native = trace("--seed 7 --ticks 40000 -", turns.map((line) => `${line.tick} ${line.pacman.dir}\n`).join(""));
  const [end, nearEnd] = [native.at(-1), native.at(-30)];
  assert(end.phase === "game-over" && end.level > 2);

  // The browser loads a save by playing all its presses, and then plays the last half second.
  const presses = turns.map((line, nth) => `${line.tick - (turns[nth - 1]?.tick ?? 0)}${line.pacman.dir[0]}`).join("");
  const data = { level: 1, seed: 7, presses, ticks: nearEnd.tick + 1, score: nearEnd.score, helped: false };
  await page.addInitScript((text) => localStorage.setItem("salagiochi:/games/:pacman", text), JSON.stringify({ format: 1, data }));
  await open("#pacman");
  await keys(page, "Enter");
  const [{ reached, game }] = (await saved(page, "pacman-records")).last;
  assert.deepEqual([game.ticks, game.score, reached], [end.tick + 1, end.score, end.level]);
});
