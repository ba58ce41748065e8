// Loads the page's program behind a progress bar, and gives it the loader: the
// few things that it cannot do from Go. This script may run before the page is
// there, so that the downloads begin at once.

import { forgetEarlyRows, openDatabase, openEarly, takeEarlyRows } from "./database.js";
import { assets, compile, downloadsEnded, text } from "./download.js";
import { hasUpdate, registerServiceWorker, update } from "./offline.js";
import { compileResponse, fetchFile } from "./response.js";
import { run } from "./run.js";
import { fetchEarly, joinEarly, kindsFor, prepare } from "./screens.js";
import { spawn, spawnEarly } from "./spawn.js";

const { pageLoaded, fail } = window.splash;

/** Milliseconds after the downloads for which the first screen has the processor and the network to itself. */
const headStart = 1000;

/** Milliseconds of a download after which its progress is shown. Drawing the bar would slow a quicker one. */
const patience = 400;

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
  /** @type {(path: string, language: string) => Promise<string[]>} */
  prepare: (path, language) => prepare(instance, path, language),
  fail,
  spawn,
  openDatabase,
  takeEarlyRows,
  forgetEarlyRows,
  // This throws where storage is forbidden. Go can catch that from a call, but not from reading a property.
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

/** @param {Response} response */
async function showProgress(response) {
  if (navigator.serviceWorker?.controller) return; // the program comes from the cache
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
  await new Promise((resolve) => setTimeout(resolve, patience));
  await pageLoaded;
  if (instance) return reader.cancel();
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("loading-bar"));
  bar.value = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) bar.value += chunk.value.length;
}

async function start() {
  /** @param {Response} response */
  const read = (response) => {
    showProgress(response).catch(() => {});
    return compileResponse(response);
  };
  const program = compile("app", (address) => fetchFile(address, read, window.splash.program));
  spawnEarly(location.hash);
  fetchEarly(location.hash, document.documentElement.lang);
  if (!embedded) openEarly(kindsFor(location.hash));
  const go = new Go();
  instance = await WebAssembly.instantiate(await program, go.importObject);
  joinEarly(instance, location.hash);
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
