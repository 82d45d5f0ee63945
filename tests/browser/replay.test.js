import assert from "node:assert/strict";
import { find, keys, native, saved, scenario, stored } from "./harness.js";

const trace = (options, input) => native(`pacman trace ${options}`, { input });

/** The autopilot's turns through several levels and frights. After them nobody steers, until the game is over. */
function play() {
  const turns = trace("--autopilot --seed 7 --ticks 15000").filter(
    (line, tick, lines) => line.phase !== "ready" && line.pacman.dir !== (lines[tick - 1]?.pacman.dir ?? "left"),
  );
  const lines = trace("--seed 7 --ticks 40000 -", turns.map((line) => `${line.tick} ${line.pacman.dir}\n`).join(""));
  const presses = turns.map((line, nth) => `${line.tick - (turns[nth - 1]?.tick ?? 0)}${line.pacman.dir[0]}`);
  // The browser loads a save by playing all its presses, and refuses it if they lead to another score.
  const saveAt = ({ tick, score }) => {
    const before = presses.filter((_, nth) => turns[nth].tick <= tick).join("");
    return JSON.stringify({ format: 1, data: { level: 1, seed: 7, presses: before, ticks: tick + 1, score, helped: false } });
  };
  return { lines, saveAt };
}

const KEY = "salagiochi:/games/:pacman";

/** Stores a game and shows the menu afresh. Returns what is said of the control that so many Tabs lead to. */
const card = (page, save, tabs) =>
  page.evaluate(([key, text, steps]) => {
    localStorage.setItem(key, text);
    location.hash = "menu";
    for (let step = 0; step < steps; step++) dispatchEvent(new KeyboardEvent("keydown", { key: "Tab" }));
    return new Promise(requestAnimationFrame).then(() => document.getElementById("focus").textContent);
  }, [KEY, save, tabs]);

scenario("One replay takes the same course natively and in the browser", { viewport: { width: 160, height: 240 } }, async ({ page, open }) => {
  const { lines, saveAt } = play();
  const end = lines.at(-1);
  assert(end.phase === "game-over" && end.level > 2);
  await open();
  let tabs = 0;
  await find(page, /^Pac-Man/, () => keys(page, "Tab").then(() => tabs++));

  // Each ghost and fruit eaten, each life and each level, on its very tick and not the one before.
  const differ = (before, line) => line.score - before.score >= 100 || line.lives !== before.lives || line.level !== before.level;
  const moments = lines.slice(1, -1).flatMap((line, nth) => (differ(lines[nth], line) ? [lines[nth], line] : []));
  assert(moments.length > 40);
  for (const line of moments) {
    const said = (await card(page, saveAt(line), tabs)).replace(/(?<=\d),(?=\d)/g, "").replace("last life", "1 lives");
    assert.equal(said.split(". ")[1], `Arcade · Level ${line.level}, ${line.score} points · ${line.lives} lives`, `tick ${line.tick}`);
  }
  const wrong = saveAt({ ...moments[1], tick: moments[0].tick });
  await card(page, wrong, tabs);
  assert.equal(await stored(page, "pacman.kept-1"), wrong);

  // The last half second is played in real time.
  await card(page, saveAt(lines.at(-30)), tabs);
  await keys(page, "Enter");
  await find(page, /^Resume/);
  await keys(page, "Enter");
  const game = JSON.parse((await saved(page, "pacman-history", ({ whole }) => whole.length > 0)).whole[0].game);
  assert.deepEqual([game.ticks, game.score, game.reached], [end.tick + 1, end.score, end.level]);
});
