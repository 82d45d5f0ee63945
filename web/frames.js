// When frames run: after an event, when the program asked for one, and once more as the player leaves.

// A timer that fired a moment early would cost a second frame.
const TIMER_MARGIN_MS = 2;
let [request, timer, stopped] = [0, 0, false];

/** Ends the program for good, and shows one of the page's messages. */
export function stop(message, error) {
  if (error) console.error(error);
  if (!stopped) tell(message);
  stopped = true;
}

export const isRunning = () => !stopped;

/** Calls one of miniquad's exports. After a panic its memory cannot be trusted, so nothing is called again. */
function call(name, ...values) {
  try {
    if (!stopped) wasm_exports[name](...values);
  } catch (error) {
    stop("stopped", error);
  }
}

export function send(name, ...values) {
  call(name, ...values);
  wake(0);
}

export function wake(seconds) {
  clearTimeout(timer);
  if (stopped || document.hidden) return;
  if (seconds <= 0) request ||= requestAnimationFrame(frame);
  else if (seconds < Infinity) timer = setTimeout(wake, seconds * 1000 + TIMER_MARGIN_MS, 0);
}

export function frame() {
  cancelAnimationFrame(request);
  request = 0;
  call("frame");
}

/** Gives the canvas one pixel for each of the screen's. Only the browser knows how a fraction was rounded. */
export function fitCanvas(exact) {
  const box = canvas.getBoundingClientRect();
  const pixels = (length, told) => {
    const estimate = length * devicePixelRatio;
    return Math.max(1, Math.abs(told - estimate) <= 1 ? told : Math.round(estimate));
  };
  const [width, height] = [pixels(box.width, exact?.inlineSize), pixels(box.height, exact?.blockSize)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

// A resized canvas is blank, so it is drawn before the browser shows it.
function resize(exact) {
  fitCanvas(exact);
  call("resize", canvas.width, canvas.height);
  frame();
}

function watchDensity() {
  const changed = () => {
    resize();
    watchDensity();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener?.("change", changed, { once: true });
}

// A hidden or closing page gets no animation frame, so the frame that pauses and saves runs here.
function leave() {
  call("focus", false);
  frame();
}

export function watchWindow() {
  frame();
  // A tab that opens in the background hears no blur, and would not look for what other tabs have played meanwhile.
  if (document.hidden) leave();
  const observer = new ResizeObserver(([entry]) => resize(entry.devicePixelContentBoxSize?.[0]));
  try {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(canvas);
  }
  watchDensity();
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  addEventListener("focus", () => send("focus", true));
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : send("focus", true)));
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for the context back. miniquad cannot rebuild its textures, so the page then starts again.
    event.preventDefault();
    leave();
    stop("noGraphics");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}
