// The address names the game on the screen, and the history always has the menu just behind a game.
import { announce } from "./news.js";

const OVER_MENU = "over the menu";
// Going back takes a moment. Until it is done, this holds the newest place to show.
let awaited = null;

export function place(name) {
  const menu = location.pathname + location.search;
  const shown = name ? history.state === OVER_MENU && location.hash === `#${name}` : !location.hash;
  if (awaited !== null) {
    awaited = name;
  } else if (shown) {
    // Touching the history could cancel the player's next step through it.
    return;
  } else if (history.state !== OVER_MENU) {
    history.replaceState(null, "", menu);
    if (name) history.pushState(OVER_MENU, "", `#${name}`);
  } else if (name) {
    history.replaceState(OVER_MENU, "", `#${name}`);
  } else {
    awaited = "";
    history.back();
  }
}

export function followAddress() {
  const report = () => announce("place", location.hash.slice(1));
  addEventListener("popstate", () => {
    const name = awaited;
    awaited = null;
    if (name === null) report();
    else place(name);
  });
  if (location.hash) report();
}
