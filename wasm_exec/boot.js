// Loads app.wasm behind a progress bar, starts workers for it, registers the
// service worker, and says so if the program crashes. The build puts Go's
// wasm_exec.js before this file.

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const assets = new URL(".", script.src).href;

  /** This script may run before the page is there, so that the download begins at once. */
  const pageLoaded = new Promise((resolve) => addEventListener("load", resolve));
  /** Milliseconds for which the first screen has the processor and the network to itself. */
  const headStart = 500;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** go-app's router crashes on a percent sign that begins no escape. */
  function repairAddress() {
    const repaired = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (repaired !== location.href) history.replaceState(null, "", repaired);
  }

  /** go-app does not start where reading these throws. */
  function stubForbiddenStorage() {
    for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
      try {
        window[name].getItem("");
      } catch {
        const nothing = () => null;
        Object.defineProperty(window, name, { value: { length: 0, getItem: nothing, setItem: nothing, removeItem: nothing, key: nothing } });
      }
    }
  }

  /** The first screen waits for the settings, and the browser's first access to IndexedDB is slow. */
  const wakeDatabase = async () => indexedDB.databases();

  /** Picks which of the page's two sets of texts shows until the app knows the user's choice. */
  function guessLanguage() {
    const tags = [/[?&]lang=(de|en)\b/.exec(location.hash)?.[1] ?? "", ...navigator.languages];
    document.documentElement.lang = tags.map((tag) => tag.slice(0, 2)).find((tag) => tag === "de" || tag === "en") ?? "en";
  }

  /**
   * @param {"load" | "crash"} stage
   * @param {unknown} cause
   */
  async function fail(stage, cause) {
    console.error(cause);
    await pageLoaded;
    element("crash").dataset.stage = stage;
    element("crash").hidden = false;
    element("crash-cause").textContent = String(cause);
    element("crash-reload").onclick = () => {
      waitingWorker?.postMessage("activate");
      location.reload();
    };
    element("crash-reload").focus();
    element("crash").previousElementSibling?.setAttribute("inert", "");
  }

  /** @param {WebAssembly.Imports} imports */
  async function instantiate(imports) {
    const response = await fetch(`${assets}app.wasm`);
    if (!response.ok) throw new Error(`app.wasm: status ${response.status}`);
    // The compiler gets the response itself, since browsers keep compiled code only for those.
    if (!navigator.serviceWorker?.controller) showProgress(response.clone()).catch(() => {});
    return (await WebAssembly.instantiateStreaming(response, imports)).instance;
  }

  /** @param {Response} response */
  async function showProgress(response) {
    await pageLoaded;
    const bar = /** @type {HTMLProgressElement} */ (element("loading-bar"));
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) bar.value += chunk.value.length;
  }

  /** A running worker, which keeps its death for whoever takes it over. */
  class Line {
    /** @param {string} program */
    constructor(program) {
      this.program = program;
      this.worker = new Worker(`${assets}worker.js`, { name: program });
      this.closed = false;
      /** @type {string | undefined} */
      this.cause = undefined;
      /** @type {(kind: number, id: number, parts: Uint8Array[]) => void} */
      this.onFrame = () => {};
      /** @type {(cause: string) => void} */
      this.onDeath = () => {};
      this.worker.onerror = (event) => this.die(event.message || "worker.js");
      this.worker.onmessage = ({ data }) => {
        if (data.lifeline) navigator.locks.request(data.lifeline, () => this.die("ended"));
        else if (data.died) this.die(data.died);
        else if (!this.closed) this.onFrame(data.kind, data.id, data.parts);
      };
    }

    /** @param {string} cause */
    die(cause) {
      this.cause ??= cause;
      if (!this.closed) this.onDeath(this.cause);
    }

    /**
     * @param {number} kind
     * @param {number} id
     * @param {string} name
     * @param {Uint8Array<ArrayBuffer>[]} parts
     */
    post(kind, id, name, parts) {
      this.worker.postMessage({ kind, id, name, parts }, parts.map((part) => part.buffer));
    }

    close() {
      this.closed = true;
      this.worker.terminate();
    }
  }

  /** @type {Line | undefined} started beside the app, for the screens that need one at once */
  let spare;
  /** @type {ServiceWorker | undefined} a newer version, installed in full */
  let waitingWorker;

  /** What the app uses of this file. The app sets the two callbacks. */
  const loader = {
    assets,
    /** @param {string} name */
    load: (name) => import(assets + name),
    /**
     * @param {Line["onFrame"]} onFrame
     * @param {Line["onDeath"]} onDeath
     * @param {string} program
     */
    spawn(onFrame, onDeath, program) {
      const line = spare?.program === program && spare.cause === undefined ? spare : new Line(program);
      if (line === spare) spare = undefined;
      return Object.assign(line, { onFrame, onDeath });
    },
    /** Throws where storage is forbidden. Go can catch that from a call, but not from reading a property. */
    indexedDB: () => indexedDB,
    localStorage: () => localStorage,
    hasUpdate: () => waitingWorker !== undefined,
    update: () => waitingWorker?.postMessage("activate"),
    onUpdateReady() {},
    onReplaced: () => location.reload(),
  };

  async function registerServiceWorker() {
    const container = navigator.serviceWorker;
    let controlled = container.controller !== null;
    container.addEventListener("controllerchange", () => {
      if (controlled) loader.onReplaced(); // not for the first install, which takes no files away
      controlled = true;
    });
    await new Promise((resolve) => setTimeout(resolve, headStart));
    const registration = await container.register("sw.js", { updateViaCache: "none" });
    const check = () => {
      if (!registration.waiting || !registration.active) return;
      waitingWorker = registration.waiting;
      controlled = true;
      loader.onUpdateReady();
    };
    const follow = () => registration.installing?.addEventListener("statechange", check);
    registration.addEventListener("updatefound", follow);
    follow();
    check();
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {}); // offline
    });
  }

  async function start() {
    const go = new Go();
    const arriving = instantiate(go.importObject);
    guessLanguage();
    stubForbiddenStorage();
    wakeDatabase().catch(() => {}); // the store tells the user
    if (location.hash.startsWith("#/life")) spare = new Line("life");
    if (/^#\/(arena|tournament)/.test(location.hash)) spare = new Line("arena");
    const [instance] = await Promise.all([arriving, pageLoaded]);
    Object.assign(window, { tickwerk: loader });
    repairAddress();
    addEventListener("popstate", repairAddress);
    go.run(instance).then(() => fail("crash", "exit"), (cause) => fail("crash", cause));
    // A trap, such as a stack overflow, leaves Go unusable without ending it.
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) fail("crash", error);
    });
  }

  start()
    .catch((cause) => fail("load", cause))
    .then(registerServiceWorker)
    .catch(() => {}); // without a service worker the app still runs, but not offline
})();
