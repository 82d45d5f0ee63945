// Gamepads, as the changes that src/platform/pad.rs turns into keys. A browser has no events for their buttons.
import { isRunning, wake } from "./frames.js";
import { resume } from "./sound.js";

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const [REPEATED, RELEASED] = [32, 64];
// How far the stick leans to take a direction, and how much that direction is then favoured, so that it does not flicker.
const [DEAD_ZONE, GRIP] = [0.5, 0.15];
const [POLL_MS, FIRST_REPEAT_MS, REPEAT_MS] = [10, 400, 90];

const changes = [];
let [held, leaning, poller, repeater, repeated] = [[], [], 0, 0, 0];

export const padChanges = () => (changes.length > 0 ? Uint8Array.from(changes.splice(0)) : null);

function report(change) {
  changes.push(change);
  wake(0);
}

function repeat(button, delay) {
  clearTimeout(repeater);
  repeated = button;
  repeater = setTimeout(() => {
    report(button + REPEATED);
    repeat(button, REPEAT_MS);
  }, delay);
}

function lean({ axes: [x = 0, y = 0], index }) {
  const pulls = [-y, y, -x, x].map((pull, nth) => pull + (leaning[index] === UP + nth ? GRIP : 0));
  const most = Math.max(...pulls);
  return (leaning[index] = most > DEAD_ZONE ? [UP, DOWN, LEFT, RIGHT][pulls.indexOf(most)] : null);
}

function poll() {
  const pads = document.hidden || !isRunning() ? [] : [...navigator.getGamepads()].filter((pad) => pad?.mapping === "standard");
  const before = held;
  const sticks = pads.map(lean);
  const isDown = (button) => sticks.includes(button) || pads.some((pad) => pad.buttons[button]?.pressed);
  held = [...Array(RIGHT + 1).keys()].filter(isDown);
  for (const button of before.filter((old) => !held.includes(old))) {
    if (button === repeated) clearTimeout(repeater);
    report(button + RELEASED);
  }
  for (const button of held.filter((now) => !before.includes(now))) {
    if (button >= UP) repeat(button, FIRST_REPEAT_MS);
    report(button);
    // Some browsers count a button as the gesture that allows sound.
    resume();
  }
  clearTimeout(poller);
  if (pads.length > 0) poller = setTimeout(poll, POLL_MS);
}

export function watchGamepads() {
  try {
    poll();
  } catch {
    // Without HTTPS, or inside another site's frame, there may be no gamepads to ask for.
    return;
  }
  addEventListener("gamepadconnected", poll);
  document.addEventListener("visibilitychange", poll);
}
