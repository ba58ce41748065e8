// Runs the WebAssembly modules that the engines emit, on the Go
// instance's own memory. The Go side is worker/internal/linker.

/** @typedef {(base: number, a: number, b: number, c: number) => number} Kernel */

/**
 * @typedef {object} Kernels
 * @property {(instance: WebAssembly.Instance) => void} attach to be called with the Go instance before it runs
 * @property {() => ArrayBuffer} buffer Go's memory as it is now
 * @property {(handle: number) => WebAssembly.Module} module
 */

/**
 * Adds the imports that the linker calls.
 * @param {WebAssembly.Imports} importObject
 * @returns {Kernels}
 */
export function hostKernels(importObject) {
  /** @type {Map<number, WebAssembly.Module>} by handle */
  const compiled = new Map();
  /** @type {Kernel[][]} each module's functions, by handle */
  const modules = [];
  /** @type {number[]} */
  const freeHandles = [];
  /** @type {WebAssembly.Memory} */
  let memory;

  importObject.kernels = {
    /**
     * @param {number} address
     * @param {number} length
     * @returns {number} a handle, or -1 if this browser cannot run the module
     */
    link(address, length) {
      try {
        // Addresses beyond 2 GB arrive as negative numbers.
        const module = new WebAssembly.Module(new Uint8Array(memory.buffer, address >>> 0, length));
        const { exports } = new WebAssembly.Instance(module, { env: { memory } });
        const handle = freeHandles.pop() ?? modules.length;
        modules[handle] = /** @type {Kernel[]} */ (Object.values(exports));
        compiled.set(handle, module);
        return handle;
      } catch (cause) {
        console.warn("An emitted module cannot run, so plain Go takes over:", cause);
        return -1;
      }
    },

    /** @type {(handle: number, index: number, base: number, a: number, b: number, c: number) => number} */
    call: (handle, index, base, a, b, c) => modules[handle][index](base, a, b, c),

    /** @param {number} handle */
    release(handle) {
      modules[handle] = [];
      compiled.delete(handle);
      freeHandles.push(handle);
    },
  };

  return {
    attach(instance) {
      memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
    },
    buffer: () => memory.buffer,
    module: (handle) => /** @type {WebAssembly.Module} */ (compiled.get(handle)),
  };
}
