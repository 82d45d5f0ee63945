// The device's own settings.
import { wake } from "./frames.js";

// In the order of their bits in src/platform/mod.rs.
const QUERIES = [
  "(prefers-color-scheme: light)",
  "(prefers-contrast: more), (forced-colors: active)",
  "(prefers-reduced-motion: reduce)",
];
// Reading a list's `matches` can swallow its change event in Chromium, so each purpose has lists of its own.
const [asked, watched] = [0, 1].map(() => QUERIES.map((query) => matchMedia(query)));

export const preferences = () => asked.reduce((bits, list, bit) => bits | (list.matches << bit), 0);
export const utcOffset = () => -60 * new Date().getTimezoneOffset();
export const touchFirst = () => matchMedia("(pointer: coarse)").matches;

export function watchPreferences() {
  for (const list of watched) list.addEventListener?.("change", () => wake(0));
}
