// A helper: a Web Worker that runs calls of an emitted module on a memory of its
// own, and sends that back. It holds no Go program. The other end is helpers.js.

/**
 * @typedef {object} Task
 * @property {WebAssembly.Module} [module] if it is not that of the task before
 * @property {Uint32Array} calls four numbers for each: the function and its last three arguments
 * @property {ArrayBuffer} buffer begins with the memory's first bytes, on the way here and back
 * @property {number} carried how many those are
 * @property {number} size of the memory, whose other bytes start as zero
 */

const pageSize = 1 << 16;
const memory = new WebAssembly.Memory({ initial: 0 });
/** @type {import("./kernel.js").Kernel[]} */
let functions = [];

/** @param {Task} task */
function run({ module, calls, buffer, carried, size }) {
  const began = performance.now();
  if (module) {
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    functions = /** @type {typeof functions} */ (Object.values(exports));
  }
  const missing = size - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / pageSize));
  const bytes = new Uint8Array(memory.buffer);
  const message = new Uint8Array(buffer, 0, carried);
  bytes.set(message);
  bytes.fill(0, carried, size);
  let work = 0;
  for (let i = 0; i < calls.length; i += 4) work += functions[calls[i]](0, calls[i + 1], calls[i + 2], calls[i + 3]);
  message.set(bytes.subarray(0, carried));
  postMessage({ buffer, work, took: performance.now() - began }, [buffer]);
}

addEventListener("message", ({ data }) => run(data));
addEventListener("messageerror", () => reportError(new Error("the browser did not pass the task on")));
postMessage({ buffer: new ArrayBuffer(0), work: 0, took: 0 });
