// What has happened since the last frame. src/platform/web/mod.rs knows the kinds.
import { wake } from "./frames.js";

const queue = [];

export function announce(kind, body = "") {
  queue.push({ kind, body });
  wake(0);
}

export const nextNews = () => queue[0]?.kind;
export const takeNews = () => queue.shift().body;
