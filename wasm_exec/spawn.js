// The page's end of its workers. The other end is worker.js, and the Go side is app/internal/page.

import { assets, compile, share } from "./download.js";

/** A running worker. */
class Connection {
  /**
   * @param {string} program
   * @param {boolean} fetches whether the worker gets the program itself, so that it need not wait for a busy page
   */
  constructor(program, fetches) {
    this.program = program;
    this.worker = new Worker(`${assets}worker.js`, { name: program });
    this.closed = false;
    /** @type {(kind: number, id: number, parts: Uint8Array[]) => void} */
    this.onFrame = () => {};
    /** @type {(cause: string) => void} */
    this.onDeath = () => {};
    /** @type {(module?: WebAssembly.Module) => void} */
    this.onCompiled = () => {};
    if (fetches) {
      this.worker.postMessage({ address: `${assets}${program}.wasm` });
      share(program, new Promise((resolve) => (this.onCompiled = resolve)));
    } else {
      compile(program)
        .then((module) => this.worker.postMessage({ module }))
        .catch((cause) => this.die(String(cause)));
    }
    this.worker.onerror = (event) => this.die(event.message || "worker.js");
    this.worker.onmessageerror = () => this.onCompiled(); // a browser that does not pass programs on
    this.worker.onmessage = ({ data }) => {
      if (data.lifeline) navigator.locks.request(data.lifeline, () => this.die("ended"));
      else if (data.module) this.onCompiled(data.module);
      else if (data.died) this.die(data.died);
      else if (!this.closed) this.onFrame(data.kind, data.id, data.parts);
    };
  }

  /** @param {string} cause */
  die(cause) {
    if (this.closed) return;
    this.close();
    this.onDeath(cause);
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
    this.onCompiled();
  }
}

/** @type {Connection | undefined} the worker that was started before the app asked for it */
let early;

/**
 * Starts the worker that the screen at an address needs at once, if any, so that it loads beside the page.
 * @param {string} fragment
 */
export function spawnEarly(fragment) {
  const screen = /^#\/(life|arena|tournament)\b/.exec(fragment)?.[1];
  if (screen) early = new Connection(screen === "life" ? "life" : "arena", true);
}

/**
 * Returns a worker that runs a program and has had no call yet.
 * @param {Connection["onFrame"]} onFrame
 * @param {Connection["onDeath"]} onDeath
 * @param {string} program
 */
export function spawn(onFrame, onDeath, program) {
  const connection = early?.program === program && !early.closed ? early : new Connection(program, false);
  if (connection === early) early = undefined;
  return Object.assign(connection, { onFrame, onDeath });
}
