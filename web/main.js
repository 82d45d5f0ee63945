// Loads the program and connects it to the page. Of miniquad's gl.js only the WebGL bindings are used.
import { followAddress, place, site } from "./address.js";
import { preferences, touchFirst, utcOffset, watchPreferences } from "./device.js";
import { fitCanvas, stop, wake, watchWindow } from "./frames.js";
import { padChanges, watchGamepads } from "./gamepad.js";
import { listenToInput } from "./input.js";
import { keep, offerToKeep } from "./keeping.js";
import { nextNews, takeNews } from "./news.js";
import { copy, download, limitImports, listenToImports, paste, pickFile, share } from "./ports.js";
import { keepClip, loopClip, playClip, setGain } from "./sound.js";
import { say, speakIn, tellOfPage } from "./speech.js";
import { read, setAside } from "./storage.js";
import { PLAIN_WEBGL } from "./webgl.js";

const VIBRATION_MS = 15;
// What src/platform/web may call. A verb takes a name and bytes, and returns text, bytes or null, or throws.
const VERBS = {
  language: () => document.documentElement.lang,
  touchFirst: () => (touchFirst() ? "yes" : null),
  read, write: keep, setAside,
  place: (name) => void (place(name), offerToKeep(name)),
  vibrate: () => void navigator.vibrate?.(VIBRATION_MS),
  nextNews, takeNews, site, padChanges,
  say, speakIn,
  limitImports, copy, paste, download, pickFile, share,
  keepClip, playClip, loopClip, setGain,
  panicked: (message) => console.error(message),
};
const [NOTHING, ANSWERED, FAILED] = [0, 1, 2];

const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);
const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));
const asBytes = (value) => (typeof value === "string" ? new TextEncoder().encode(value) : value);
let answer = null;

const IMPORTS = {
  page_call(verb, verbLength, name, nameLength, body, length) {
    try {
      answer = asBytes(VERBS[textAt(verb, verbLength)](textAt(name, nameLength), bytesAt(body, length)));
      return answer ? ANSWERED : NOTHING;
    } catch (error) {
      answer = asBytes(error.message);
      return FAILED;
    }
  },
  page_answer_length: () => answer.length,
  page_copy_answer(start) {
    bytesAt(start, answer.length).set(answer);
    answer = null;
  },
  page_density: () => devicePixelRatio,
  page_preferences: preferences,
  page_utc_offset: utcOffset,
  page_wake: wake,
  // These replace gl.js's own. To miniquad the density is always 1, and lengths are physical pixels.
  setup_canvas_size: () => fitCanvas(),
  run_animation_loop() {},
  sapp_schedule_update: () => wake(0),
  sapp_set_cursor_grab() {},
};

async function showProgress(body) {
  const reader = body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    document.querySelector("progress").value += part.value.length;
  }
}

async function compileProgram() {
  const response = await programResponse;
  if (!response.ok) throw new Error(`salagiochi.wasm: status ${response.status}`);
  // The worker answers from its cache, where a second reader only costs time. A download that breaks also fails the
  // compilation, which reports it.
  if (!navigator.serviceWorker?.controller) showProgress(response.clone().body).catch(() => {});
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  console.warn("The host does not serve .wasm files as application/wasm, so the program is compiled only once it has all come.");
  return WebAssembly.compile(await response.arrayBuffer());
}

async function start() {
  if (typeof WebAssembly !== "object") return stop("noWasm");
  if (!window.importObject) return stop("noDownload");
  // The download goes on while the context is made.
  const compiled = compileProgram().catch((error) => stop("noDownload", error));
  // The first request for a context fixes its options. The shader smooths its own edges.
  window.gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!window.gl) return stop("noWebgl");
  const program = await compiled;
  if (!program) return;
  const instance = await WebAssembly.instantiate(program, { env: { ...importObject.env, ...PLAIN_WEBGL, ...IMPORTS } });
  window.wasm_exports = instance.exports;
  window.wasm_memory = instance.exports.memory;
  instance.exports.main();

  document.querySelector("main").hidden = true;
  canvas.focus();
  setTimeout(() => tellOfPage(words.help), 2000);
  followAddress();
  listenToInput();
  listenToImports();
  watchWindow();
  watchPreferences();
  watchGamepads();
  keepOffline();
}

function keepOffline() {
  // Without HTTPS, or with storage blocked, there is no worker, and the games need the network to start.
  Promise.resolve().then(() => navigator.serviceWorker.register("sw.js")).catch(() => {});
}

start().catch((error) => stop("stopped", error));
