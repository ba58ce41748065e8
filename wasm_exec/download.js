// Fetches this build's texts, and fetches and compiles its WebAssembly programs.

/** The address of the folder that holds this build's files. */
export const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** @type {Map<string, Promise<unknown>>} by file name */
const downloads = new Map();

/**
 * Fetches a file once for the whole tab.
 * @template T
 * @param {string} file
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
function download(file, read) {
  if (!downloads.has(file)) {
    const result = fetch(assets + file).then((response) => {
      if (!response.ok) throw new Error(`${file}: status ${response.status}`);
      return read(response);
    });
    downloads.set(file, result);
    result.catch(() => downloads.delete(file)); // the next try may find the network back
  }
  return /** @type {Promise<T>} */ (downloads.get(file));
}

/** Resolves when all files that were asked for so far have arrived or failed. */
export const downloadsEnded = () => Promise.allSettled(downloads.values());

/** @param {string} file */
export const text = (file) => download(file, (response) => response.text());

/**
 * All workers of a program share the machine code that this returns.
 * @param {string} name
 * @param {(response: Response) => void} [onResponse]
 */
export const compile = (name, onResponse) =>
  download(`${name}.wasm`, (response) => {
    onResponse?.(response);
    return WebAssembly.compileStreaming(typed(response));
  });

/**
 * Browsers compile only what has the right media type, and not every server knows it. Where the
 * type is right, the compiler gets the response itself, since compiled code is cached only for those.
 * @param {Response} response
 */
function typed(response) {
  const headers = { "Content-Type": "application/wasm" };
  return response.headers.get("Content-Type") === headers["Content-Type"] ? response : new Response(response.body, { headers });
}
