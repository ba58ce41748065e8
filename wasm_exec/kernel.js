// Runs the WebAssembly modules that the engines emit, on the Go
// instance's own memory. The Go side is worker/internal/linker.

/**
 * Adds the imports that the linker calls.
 * @param {WebAssembly.Imports} importObject
 * @returns {(instance: WebAssembly.Instance) => void} to be called with the Go instance before it runs
 */
export function hostKernels(importObject) {
  /** @typedef {(base: number, a: number, b: number, c: number) => number} Kernel */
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
      freeHandles.push(handle);
    },
  };

  return (instance) => {
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  };
}
