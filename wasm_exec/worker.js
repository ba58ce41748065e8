// Starts the program that this Web Worker is named after, and carries its messages.
// The build puts Go's wasm_exec.js and kernel.js before this file.

(() => {
  const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  /** @type {Request[]} what arrived before Go was ready */
  const early = [];
  /** @typedef {{kind: number, id: number, name: string, parts: Uint8Array[]}} Request */

  scope.addEventListener("message", keep);

  /** @param {MessageEvent<Request>} event */
  function keep(event) {
    early.push(event.data);
  }

  /** @param {unknown} cause */
  function die(cause) {
    scope.postMessage({ died: String(cause) });
  }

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
        if (work()) schedule();
      };
      /** @param {Request} request */
      const take = ({ kind, id, name, parts }) => {
        post(kind, id, name, parts);
        schedule();
      };
      scope.removeEventListener("message", keep);
      scope.addEventListener("message", (event) => take(event.data));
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

  async function start() {
    const go = new Go();
    const attach = hostKernels(go.importObject);
    const { instance } = await WebAssembly.instantiateStreaming(fetch(`${scope.name}.wasm`), go.importObject);
    attach(instance);
    Object.assign(scope, { mailbox });
    await go.run(instance);
  }

  holdLifeline();
  start().then(() => die("exit"), die);
})();
