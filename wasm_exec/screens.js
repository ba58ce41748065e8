// Loads what the page needs for a screen: parts of its program, and texts. web/site says what each holds.

import { compile, text } from "./download.js";

/** @type {Record<string, string[]>} by the path of a link; the start page, which also answers unknown paths, needs all */
const partsByPath = {
  "/ladder": [],
  "/things": [],
  "/help": [],
  "/life": ["life"],
  "/arena": ["arena"],
  "/tournament": ["arena"],
  "/courses": ["arena"],
};

/** @type {Record<string, string[]>} the kinds of records that a screen reads before it shows anything, besides the settings */
const kindsByPath = { "/life": ["rule", "board"], "/arena": ["rover", "map", "lineup", "course"] };

/** @type {Map<string, Promise<unknown>>} the parts that have joined the program, or are about to */
const joined = new Map();

/** @param {string} path */
const partsFor = (path) => (Object.hasOwn(partsByPath, path) ? partsByPath[path] : ["life", "arena"]);

/**
 * A tournament runs on behind other screens, so the arena's texts are needed for good once it has been shown.
 * @param {string} path
 * @param {string} language
 */
function textsFor(path, language) {
  const arena = partsFor(path).includes("arena") || joined.has("arena");
  return [`texts/${language}.txt`, ...(arena ? [`texts/${language}-arena.txt`] : [])];
}

/** @param {string} fragment */
const pathOf = (fragment) => /^#(\/\w*)/.exec(fragment)?.[1] ?? "/";

/** @param {string} fragment */
export const kindsFor = (fragment) => ["setting", ...(kindsByPath[pathOf(fragment)] ?? [])];

/**
 * Begins the downloads for an address, while the page's program is still on its way.
 * @param {string} fragment
 * @param {string} language
 */
export function fetchEarly(fragment, language) {
  const path = pathOf(fragment);
  for (const part of partsFor(path)) compile(`app-${part}`);
  for (const file of textsFor(path, language)) text(file);
}

/**
 * Lets the parts for an address join the program while that starts. A failure shows when the screen is prepared.
 * @param {WebAssembly.Instance} core
 * @param {string} fragment
 */
export function joinEarly(core, fragment) {
  for (const part of partsFor(pathOf(fragment))) join(core, part).catch(() => {});
}

/** @type {Set<string>} the files of texts that the page has been given */
const given = new Set();

/**
 * Makes a screen ready to be shown.
 * @param {WebAssembly.Instance} core the page's program
 * @param {string} path
 * @param {string} language
 * @returns {Promise<string[]>} the catalogues that the page has not had before
 */
export async function prepare(core, path, language) {
  const files = textsFor(path, language);
  const [catalogues] = await Promise.all([Promise.all(files.map(text)), ...partsFor(path).map((part) => join(core, part))]);
  const fresh = catalogues.filter((_, i) => !given.has(files[i]));
  for (const file of files) given.add(file);
  return fresh;
}

/**
 * @param {WebAssembly.Instance} core
 * @param {string} part
 */
async function join(core, part) {
  const module = await compile(`app-${part}`);
  if (!joined.has(part)) joined.set(part, WebAssembly.instantiate(module, { core: core.exports }));
  await joined.get(part);
}
