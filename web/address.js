// The address names the game on the screen, and the history always has the menu just behind a game.
import { announce } from "./news.js";

const OVER_MENU = "over the menu";
// Going back takes a moment. Until it is done, this holds the newest place to show.
let awaited = null;

export const site = () => location.href.split("#")[0];

export function place(name) {
  const shown = name ? history.state === OVER_MENU && location.hash === `#${name}` : !location.hash;
  if (awaited !== null) {
    awaited = name;
  } else if (shown) {
    // Touching the history could cancel the player's next step through it.
    return;
  } else if (history.state !== OVER_MENU) {
    history.replaceState(null, "", site());
    if (name) history.pushState(OVER_MENU, "", `#${name}`);
  } else if (name) {
    history.replaceState(OVER_MENU, "", `#${name}`);
  } else {
    awaited = "";
    history.back();
  }
}

// Chats and mail programs escape parts of a link. What cannot be decoded is left for the program to refuse.
function decoded(escapes) {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

function report() {
  announce("place", location.hash.slice(1).replace(/(%[\da-f]{2})+/gi, decoded));
  // A link leaves the history as it is read, so that reloading or going back cannot open its game again.
  if (location.hash && history.state !== OVER_MENU) history.replaceState(null, "", site());
}

export function followAddress() {
  addEventListener("popstate", () => {
    const name = awaited;
    awaited = null;
    if (name === null) report();
    else place(name);
  });
  if (location.hash) report();
}
