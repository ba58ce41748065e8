// What both the page and a worker do to get a file.

/**
 * Fetches a file, and takes a server's refusal for a failure.
 * @param {string} address
 * @param {Promise<Response>} fetching if that has begun already
 */
export async function fetchFile(address, fetching = fetch(address)) {
  const response = await fetching;
  if (!response.ok) throw new Error(`${address.split("/").at(-1)}: status ${response.status}`);
  return response;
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
