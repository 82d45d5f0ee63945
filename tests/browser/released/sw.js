// Keeps one whole release for offline use. build-wasm.sh fills in the first two values.
const RELEASE = "r3e3dd5df84d6a";
const FILES = "icon-192.png icon-512.png icon.svg licences.txt manifest.webmanifest maskable-512.png r3e3dd5df84d6a/address.js r3e3dd5df84d6a/device.js r3e3dd5df84d6a/frames.js r3e3dd5df84d6a/gamepad.js r3e3dd5df84d6a/gl.js r3e3dd5df84d6a/input.js r3e3dd5df84d6a/main.js r3e3dd5df84d6a/news.js r3e3dd5df84d6a/ports.js r3e3dd5df84d6a/program.lzma r3e3dd5df84d6a/sound.js r3e3dd5df84d6a/speech.js r3e3dd5df84d6a/storage.js r3e3dd5df84d6a/unpack.js".split(" ");
const HOME = new URL("./", location).href;
// Caches belong to the host, which may have this site in several folders.
const FAMILY = `salagiochi ${HOME} `;

async function download(file) {
  const response = await fetch(HOME + file, { cache: file.startsWith(RELEASE) ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${HOME}${file}: status ${response.status}`);
  // A copy, since a response that was redirected may not answer a navigation.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

// Nothing is kept until everything has come. After a failure the browser tries again on the next visit.
async function install() {
  const files = ["", ...FILES];
  const responses = await Promise.all(files.map(download));
  if (!(await responses[0].clone().text()).includes(RELEASE)) throw new Error("the page is of another release");
  const cache = await caches.open(FAMILY + RELEASE);
  await Promise.all(files.map((file, index) => cache.put(HOME + file, responses[index])));
  await self.skipWaiting();
}

// The release before this one stays, because a page may be halfway through loading it.
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(event) {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const own = await caches.match(address, { cacheName: FAMILY + RELEASE });
  // Any other site on this host can delete the cache, and the browser installs a worker only once.
  if (!own && address === HOME) event.waitUntil(install().catch(() => {}));
  return own ?? (request.mode === "navigate" ? null : await caches.match(address)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event));
});
