// Runs a Go program, in the page or in a worker.

const standardError = 2;
/** How many characters of Go's crash report are searched for its cause and place. */
const reportLength = 20_000;

/**
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 * @returns {Promise<string>} why the program has ended: Go's message, and the innermost line of our own code
 */
export async function run(go, instance) {
  const print = fs.writeSync;
  const decoder = new TextDecoder();
  let report = "";
  fs.writeSync = (descriptor, bytes) => {
    if (descriptor === standardError && report.length < reportLength) report += decoder.decode(bytes);
    return print.call(fs, descriptor, bytes);
  };
  await go.run(instance);
  const message = /^(panic|fatal error): .{1,200}/m.exec(report)?.[0] ?? "exit";
  const line = /\btickwerk\/\S+\.go:\d+/.exec(report)?.[0];
  return line ? `${message} (${line})` : message;
}
