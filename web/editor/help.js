// Completion and hover help for the rover API.

import { closeCompletion, currentCompletions, selectedCompletionIndex, snippetCompletion } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { hoverTooltip } from '@codemirror/view';

/**
 * One name of the rover API.
 * @typedef {object} Entry
 * @property {string} name As it is written, such as `drehe` or `Utils.zufallsInt`.
 * @property {string} signature
 * @property {string} cost Short enough to stand beside the name.
 * @property {string} help
 * @property {string[]} words The strings that its argument may be.
 * @property {boolean} preferred It is in the page's language.
 */

/** @typedef {import('@codemirror/autocomplete').Completion} Completion */

const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const IDENTIFIER_END = /[\p{L}_$][\p{L}\p{N}_$]*$/u;
const KEYWORDS = `boolean break case catch char class continue default do double else enum extends false final finally for if
  implements import instanceof int interface long new null private protected public record return static super switch this
  throw true try var void while String Math System.out.println`.split(/\s+/);

/** @param {Entry} entry */
export function card(entry) {
  const box = document.createElement('div');
  box.className = 'cm-help';
  for (const [tag, text] of [['code', entry.signature], ['p', entry.help], ['strong', entry.cost]]) {
    box.appendChild(document.createElement(tag)).textContent = text;
  }
  return box;
}

/**
 * @param {Entry} entry
 * @returns {Completion}
 */
function call(entry) {
  const template = `${entry.name}(${entry.signature.endsWith('()') ? '' : '${}'})`;
  return snippetCompletion(template, { label: entry.name, detail: entry.cost, boost: entry.preferred ? 2 : 1, info: () => card(entry) });
}

/**
 * Offers the API, Java's keywords and the file's own names, and inside a call of the API the words that it accepts.
 * @param {() => Entry[]} api
 * @returns {import('@codemirror/autocomplete').CompletionSource}
 */
export function apiCompletion(api) {
  return (context) => {
    const calls = api().map(call);
    const known = new Set(api().map((entry) => entry.name));
    const { state, pos } = context;
    const line = state.doc.lineAt(pos);
    const before = line.text.slice(0, pos - line.from);

    const argument = /(\w+)\((?:[^"]*,\s*)?("\w*)?$/.exec(before);
    const entry = api().find((entry) => entry.name === argument?.[1] && entry.words.length > 0);
    if (argument?.[2] && entry) {
      const closing = state.sliceDoc(pos, pos + 1) === '"' ? '' : '"';
      return { from: pos - argument[2].length + 1, options: entry.words.map((label) => ({ label, apply: label + closing })) };
    }

    if (/Comment|String|TextBlock/.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
    const typed = IDENTIFIER_END.exec(before)?.[0] ?? '';
    if (!typed && !context.explicit) return null;
    const from = pos - typed.length;
    if (state.sliceDoc(from - 1, from) === '.') return null; // members.js asks the compiler
    const own = (state.sliceDoc(0, from) + ' ' + state.sliceDoc(pos)).replace(/\/\/.*|\/\*[^]*?\*\/|".*?"/g, '').match(IDENTIFIER) ?? [];
    const words = [...new Set([...KEYWORDS, ...own])].filter((word) => !known.has(word));
    return { from, options: [...calls, ...words.map((label) => ({ label }))], validFor: /^[\p{L}\p{N}_$]*$/u };
  };
}

/**
 * Closes the list of completions if the word before the cursor is whole, such as `else`, and the user has
 * picked no other. It never takes the key, so that Enter then makes a new line.
 * @param {import('@codemirror/view').EditorView} view
 */
export function leaveWholeWord(view) {
  const { state } = view;
  const { head } = state.selection.main;
  const typed = IDENTIFIER_END.exec(state.sliceDoc(state.doc.lineAt(head).from, head))?.[0];
  const whole = currentCompletions(state).some((option) => option.label === typed && !option.apply);
  if (whole && selectedCompletionIndex(state) === 0) closeCompletion(view);
  return false;
}

/**
 * Explains the name under the pointer.
 * @param {() => Entry[]} api
 */
export function apiHover(api) {
  return hoverTooltip(({ state }, pos) => {
    const word = state.wordAt(pos);
    const name = word && state.sliceDoc(word.from, word.to);
    const entry = api().find((entry) => entry.name.split('.').at(-1) === name);
    return word && entry ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: card(entry) }) } : null;
  });
}
