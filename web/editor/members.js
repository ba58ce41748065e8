// Completion after a dot, with the members that the compiler knows.

import { snippetCompletion } from '@codemirror/autocomplete';
import { card } from './help.js';

/**
 * A field, method or class that can follow the dot.
 * @typedef {object} Member
 * @property {string} name
 * @property {string} [type] Of a field, or a method's result.
 * @property {string[]} [params] Such as `int index`.
 * @property {boolean} [isMethod]
 * @property {boolean} [ofObject] Every object has it.
 */

/**
 * @param {Member} member
 * @param {import('./help.js').Entry[]} api
 * @returns {import('@codemirror/autocomplete').Completion}
 */
function option({ name, type, params = [], isMethod, ofObject }, api) {
  const boost = ofObject ? -1 : 0;
  if (!isMethod) return { label: name, detail: type && `: ${type}`, boost };
  const list = `(${params.join(', ')})`;
  const entry = api.find((entry) => entry.name.split('.').at(-1) === name && entry.signature.endsWith(list));
  return snippetCompletion(`${name}(${params.length > 0 ? '${}' : ''})`, {
    label: name,
    detail: `${list} : ${type}`,
    boost: entry?.preferred ? 1 : boost,
    info: entry && (() => card(entry)),
  });
}

/**
 * @param {() => import('./help.js').Entry[]} api It explains the members that belong to it.
 * @param {(offset: number, answer: (members: string) => void) => void} ask Its answer is JSON.
 * @returns {import('@codemirror/autocomplete').CompletionSource}
 */
export function memberCompletion(api, ask) {
  return async (context) => {
    const typed = context.matchBefore(/\.[\w$\u00c0-\uffff]*/);
    if (!typed) return null;
    const answer = await new Promise((resolve) => { ask(context.pos, resolve); });
    const members = /** @type {Member[] | null} */ (JSON.parse(answer));
    return members && { from: typed.from + 1, options: members.map((member) => option(member, api())), validFor: /^[\w$\u00c0-\uffff]*$/ };
  };
}
