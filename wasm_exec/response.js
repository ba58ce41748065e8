// What both the page and a worker do to get a file.

/**
 * Fetches and reads a file, and takes a server's refusal for a failure.
 *
 * A download that breaks off is tried once more, past the browser's cache. In a private
 * window, that breaks a large one if another tab or the service worker is fetching the same file.
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read
 * @param {Promise<Response>} fetching if that has begun already
 * @returns {Promise<T>}
 */
export function fetchFile(address, read, fetching = fetch(address)) {
  /** @param {Response} response */
  const take = (response) => {
    if (!response.ok) throw new Error(`${address.split("/").at(-1)}: status ${response.status}`);
    return read(response);
  };
  return fetching.then(take).catch((cause) => {
    if (cause instanceof TypeError) return fetch(address, { cache: "no-store" }).then(take);
    throw cause;
  });
}

/**
 * Browsers compile only what has the right media type, and not every server knows it. Where the
 * type is right, the compiler gets the response itself, since compiled code is cached only for those.
 * @param {Response} response
 */
export function compileResponse(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}
