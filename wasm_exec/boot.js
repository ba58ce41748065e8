// Loads the page's program behind a progress bar, and gives it the loader: the
// few things that it cannot do from Go. This script may run before the page is
// there, so that the download begins at once.

import { assets, compile, downloadsEnded, text } from "./download.js";
import { hasUpdate, registerServiceWorker, update } from "./offline.js";
import { run } from "./run.js";
import { fetchEarly, prepare } from "./screens.js";
import { spawn, spawnEarly } from "./spawn.js";

const { pageLoaded, fail } = window.splash;

/** Milliseconds after the downloads for which the first screen has the processor and the network to itself. */
const headStart = 1000;

/** A Life board in another site's frame stores nothing, not even the app. */
const embedded = /^#\/life\/?\?(.*&)?embed=1(&|$)/.test(location.hash);

/** @type {WebAssembly.Instance} the page's program */
let instance;

/** What the app uses of this script. The app sets the two callbacks. */
const loader = {
  assets,
  /** @param {string} name */
  load: (name) => import(assets + name),
  text,
  /** @type {(path: string, language: string) => Promise<string>} */
  prepare: (path, language) => prepare(instance, path, language),
  fail,
  spawn,
  // These two throw where storage is forbidden. Go can catch that from a call, but not from reading a property.
  indexedDB: () => indexedDB,
  localStorage: () => localStorage,
  hasUpdate,
  update,
  onUpdateReady() {},
  onReplaced: () => location.reload(),
};

/** go-app's router crashes on a percent sign that begins no escape. */
function repairAddress() {
  const repaired = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (repaired !== location.href) history.replaceState(null, "", repaired);
}

/** The first screen waits for the settings, and the browser's first access to IndexedDB is slow. */
const wakeDatabase = async () => indexedDB.databases();

/** @param {Response} response */
async function showProgress(response) {
  if (navigator.serviceWorker?.controller) return; // the program comes from the cache
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
  await pageLoaded;
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("loading-bar"));
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) bar.value += chunk.value.length;
}

async function start() {
  const program = compile("app", (response) => showProgress(response).catch(() => {}));
  spawnEarly(location.hash);
  fetchEarly(location.hash, document.documentElement.lang);
  if (!embedded) wakeDatabase().catch(() => {}); // the store tells the user
  const go = new Go();
  instance = await WebAssembly.instantiate(await program, go.importObject);
  await pageLoaded;
  repairAddress();
  addEventListener("popstate", repairAddress);
  // A trap, such as a stack overflow, leaves Go unusable without ending it.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) fail("crash", error);
  });
  /** @param {unknown} cause */
  const crash = (cause) => fail("crash", cause);
  run(go, instance).then(crash, crash);
}

window.tickwerk = loader;
const started = start()
  .catch((cause) => fail("load", cause))
  .then(downloadsEnded)
  .then(() => new Promise((resolve) => setTimeout(resolve, headStart)));
if (!embedded) registerServiceWorker(loader, started).catch(() => {}); // without one the app still runs, but not offline
