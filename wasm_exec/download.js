// Fetches and compiles this build's WebAssembly programs.

/** The address of the folder that holds this build's files. */
export const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const programs = new Map();

/**
 * Compiles a program once for the whole tab, so that all its workers share the machine code.
 * @param {string} name
 * @param {(response: Response) => void} [onResponse]
 */
export function compile(name, onResponse) {
  let program = programs.get(name);
  if (!program) {
    program = download(`${name}.wasm`, onResponse);
    programs.set(name, program);
    program.catch(() => programs.delete(name)); // the next try may find the network back
  }
  return program;
}

/** Resolves when all programs that were asked for so far have arrived or failed. */
export const downloadsEnded = () => Promise.allSettled(programs.values());

/**
 * @param {string} file
 * @param {(response: Response) => void} [onResponse]
 */
async function download(file, onResponse) {
  const response = await fetch(assets + file);
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  onResponse?.(response);
  // Browsers compile only what has this media type, and not every server knows it. Where the
  // type is right, the compiler gets the response itself, since compiled code is cached only for those.
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"] ? response : new Response(response.body, { headers });
  return WebAssembly.compileStreaming(typed);
}
