// Starts the helpers with which Life's worker uses more cores, and carries their
// tasks. The other end is helper.js, and the Go side is worker/internal/helpers.

/** The values of strips.State. */
const [busy, idle, gone] = [0, 1, 2];

/** The most milliseconds for which a request that waits for helpers is left alone. */
const longestWait = 5;

/** One helper. Whatever goes wrong with it, it is just gone. */
class Helper {
  /**
   * @param {number} bytes the most that it takes
   * @param {() => void} onNews
   */
  constructor(bytes, onNews) {
    this.bytes = bytes;
    this.state = busy;
    /** The answers that it owes. The first says that it has started. */
    this.owed = 1;
    this.answer = { buffer: new ArrayBuffer(0), work: 0, took: 0 };
    /** @type {WebAssembly.Module | undefined} that of its last task */
    this.module = undefined;
    this.attempt(() => {
      this.worker = new Worker(new URL("helper.js", location.href));
      this.worker.onmessage = ({ data }) => {
        if (this.state === busy && --this.owed === 0) Object.assign(this, { state: idle, answer: data });
        onNews();
      };
      this.worker.onerror = this.worker.onmessageerror = (/** @type {Event} */ event) => {
        event.preventDefault(); // or it would count as the death of this worker
        this.end();
        onNews();
      };
    });
  }

  /** @param {() => void} action */
  attempt(action) {
    try {
      action();
    } catch {
      this.end();
    }
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Uint32Array} calls
   * @param {Uint8Array} carried
   * @param {number} size
   */
  start(module, calls, carried, size) {
    if (this.state === gone) return;
    this.attempt(() => {
      // One buffer goes to and fro, since fresh memory is slow. Strips vary a little from round to round.
      let { buffer } = this.answer;
      if (buffer.byteLength < carried.length) buffer = new ArrayBuffer(Math.ceil(1.125 * carried.length));
      new Uint8Array(buffer).set(carried);
      const task = { module: module === this.module ? undefined : module, calls: calls.slice(), buffer, carried: carried.length, size };
      Object.assign(this, { state: busy, owed: this.owed + 1, module });
      this.worker?.postMessage(task, [buffer]);
    });
  }

  end() {
    this.worker?.terminate();
    Object.assign(this, { state: gone, bytes: 0, answer: { buffer: new ArrayBuffer(0), work: 0, took: 0 } });
  }
}

/**
 * Adds the imports that the linker's helpers call. Addresses beyond 2 GB arrive as negative numbers.
 * @param {WebAssembly.Imports} importObject
 * @param {import("./kernel.js").Kernels} kernels
 * @returns {(resume: () => void) => void} calls resume at once or, if Go is waiting for helpers, when there is news
 */
export function hostHelpers(importObject, kernels) {
  /** @type {Map<number, Helper>} by handle */
  const helpers = new Map();
  let lastHandle = 0;
  let waiting = false;
  let onNews = () => {};
  /** @param {number} handle */
  const helper = (handle) => /** @type {Helper} */ (helpers.get(handle));

  importObject.helpers = {
    cores: () => navigator.hardwareConcurrency || 1,
    now: () => performance.now(),
    wait: () => void (waiting = true),

    /** @param {number} bytes */
    hire(bytes) {
      helpers.set(++lastHandle, new Helper(bytes, () => onNews()));
      return lastHandle;
    },

    /**
     * A WebAssembly memory never shrinks, so it is the helpers that make way if all together take too much.
     * @param {number} handle
     * @param {number} limit in bytes
     */
    trim(handle, limit) {
      const taken = [...helpers.values()].reduce((sum, { bytes }) => sum + bytes, kernels.buffer().byteLength);
      if (taken > limit) helper(handle).end();
    },

    /** @type {(handle: number, module: number, calls: number, count: number, carried: number, length: number, size: number) => void} */
    start(handle, module, calls, count, carried, length, size) {
      const buffer = kernels.buffer();
      const bytes = new Uint8Array(buffer, carried >>> 0, length);
      helper(handle).start(kernels.module(module), new Uint32Array(buffer, calls >>> 0, 4 * count), bytes, size);
    },

    /** @type {(handle: number, address: number, length: number) => void} */
    collect(handle, address, length) {
      new Uint8Array(kernels.buffer(), address >>> 0, length).set(new Uint8Array(helper(handle).answer.buffer, 0, length));
    },

    state: (/** @type {number} */ handle) => helper(handle).state,
    work: (/** @type {number} */ handle) => helper(handle).answer.work,
    took: (/** @type {number} */ handle) => helper(handle).answer.took,

    /** @param {number} handle */
    dismiss(handle) {
      helper(handle).end();
      helpers.delete(handle);
    },
  };

  return (resume) => {
    if (!waiting) return resume();
    const timer = setTimeout(() => onNews(), longestWait);
    waiting = false;
    onNews = () => {
      clearTimeout(timer);
      onNews = () => {};
      resume();
    };
  };
}
