// Fetches this build's texts, and fetches and compiles its WebAssembly programs.

import { compileResponse, fetchFile } from "./response.js";

/** The address of the folder that holds this build's files. */
export const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** @type {Map<string, Promise<unknown>>} by file name */
const downloads = new Map();

/**
 * Gets a file once for the whole tab.
 * @template T
 * @param {string} file
 * @param {(address: string) => Promise<T>} get
 * @returns {Promise<T>}
 */
function download(file, get) {
  if (!downloads.has(file)) {
    const result = get(assets + file);
    downloads.set(file, result);
    result.catch(() => downloads.delete(file)); // the next try may find the network back
  }
  return /** @type {Promise<T>} */ (downloads.get(file));
}

/** Resolves when all files that were asked for so far have arrived or failed. */
export const downloadsEnded = () => Promise.allSettled(downloads.values());

/** @param {string} file */
export const text = (file) => download(file, (address) => fetchFile(address, (response) => response.text()));

/** @param {string} address */
const fetchProgram = (address) => fetchFile(address, compileResponse);

/**
 * All workers of a program share the machine code that this returns.
 * @param {string} name
 * @param {(address: string) => Promise<WebAssembly.Module>} get how to get it, if nobody has yet
 */
export const compile = (name, get = fetchProgram) => download(`${name}.wasm`, get);

/**
 * Takes a program that a worker compiles for the one of the tab.
 * @param {string} name
 * @param {Promise<WebAssembly.Module | undefined>} compiled is undefined if the worker ends first
 */
export const share = (name, compiled) => compile(name, async (address) => (await compiled) ?? fetchProgram(address));
