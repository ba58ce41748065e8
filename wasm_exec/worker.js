// Runs the program that the page sends or names to this Web Worker, and carries its
// messages. The Go side is worker/internal/mailbox.

import { hostHelpers } from "./helpers.js";
import { hostKernels } from "./kernel.js";
import { compileResponse, fetchFile } from "./response.js";
import { run } from "./run.js";

/** @typedef {{kind: number, id: number, name: string, parts: Uint8Array[]}} Request */

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Request[]} what arrived before Go was ready */
const early = [];
/** @param {Request} request */
let take = (request) => void early.push(request);

const go = new Go();
const kernels = hostKernels(go.importObject);
const afterHelpers = hostHelpers(go.importObject, kernels);

const mailbox = {
  /**
   * Go calls this once it can take requests.
   * @param {(kind: number, id: number, name: string, parts: Uint8Array[]) => void} post
   * @param {() => boolean} work runs one slice, and says whether more is left
   */
  open(post, work) {
    // A message to ourselves lets the mailbox be read between slices without the 4 ms that timers wait.
    const channel = new MessageChannel();
    let scheduled = false;
    const schedule = () => {
      if (!scheduled) channel.port2.postMessage(null);
      scheduled = true;
    };
    channel.port1.onmessage = () => {
      scheduled = false;
      if (work()) afterHelpers(schedule);
    };
    take = ({ kind, id, name, parts }) => {
      post(kind, id, name, parts);
      schedule();
    };
    queueMicrotask(() => early.splice(0).forEach(take));
  },

  /**
   * @param {number} kind
   * @param {number} id
   * @param {Uint8Array<ArrayBuffer>[]} parts
   */
  send(kind, id, parts) {
    scope.postMessage({ kind, id, parts }, parts.map((part) => part.buffer));
  },
};

/** Holds a lock for as long as this worker lives, so that the page also learns of a death without an event. */
function holdLifeline() {
  const lifeline = `tickwerk-worker-${Math.random()}`;
  scope.navigator.locks
    ?.request(lifeline, () => {
      scope.postMessage({ lifeline });
      return new Promise(() => {});
    })
    .catch(() => {}); // forbidden together with storage; the other signs of death remain
}

/** @param {unknown} cause */
function die(cause) {
  scope.postMessage({ died: String(cause) });
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  const instance = await WebAssembly.instantiate(module, go.importObject);
  kernels.attach(instance);
  Object.assign(scope, { mailbox });
  return run(go, instance);
}

/** The value of protocol.Request. */
const requestKind = 0;

/**
 * Starts before the page is ready, and gives it the program for its further workers.
 * @param {string} address
 */
async function startEarly(address) {
  const module = await fetchFile(address, compileResponse);
  scope.postMessage({ module });
  // If real calls are waiting by now, a warm-up would only hold them up.
  if (early.length === 0) take({ kind: requestKind, id: 0, name: "warm-up", parts: [new TextEncoder().encode("{}")] });
  return start(module);
}

/** @param {MessageEvent} event */
scope.onmessage = ({ data }) => {
  if (data.address) startEarly(data.address).then(die, die);
  else if (data.module) start(data.module).then(die, die);
  else take(data);
};
scope.onmessageerror = () => die("the browser did not pass the program on");
holdLifeline();
