// The code editor: CodeMirror in a shadow root, behind a face small enough to
// call from Go. It holds no knowledge of its own. The text, the compiler's
// messages, the rover API and every phrase come from the page.
//
// The shadow root is what lets CodeMirror style itself under the content
// security policy: there it uses constructed style sheets.

import { autocompletion, closeBrackets, closeBracketsKeymap, acceptCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentMore, indentWithTab, redo, undo } from '@codemirror/commands';
import { java } from '@codemirror/lang-java';
import { bracketMatching, indentOnInput, indentRange, indentUnit } from '@codemirror/language';
import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import { openSearchPanel, search, searchKeymap } from '@codemirror/search';
import { EditorState, Prec } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap } from '@codemirror/view';
import { breakpointLines, debugging, setBreakpoints, setCurrentLine, toggleAtCursor } from './debugging.js';
import { apiCompletion, apiHover, leaveWholeWord } from './help.js';
import { look } from './look.js';
import { memberCompletion } from './members.js';
import { isInCode, newLineInAct } from './place.js';

/**
 * @typedef {object} Settings
 * @property {string} label The editor's accessible name.
 * @property {Record<string, string>} phrases CodeMirror's own phrases, translated.
 */

/**
 * @typedef {object} Listener
 * @property {(id: string, text: string) => void} changed
 * @property {(id: string, lines: string) => void} breakpoints The lines as a JSON array.
 * @property {(offset: number, answer: (members: string) => void) => void} complete Asks the compiler what can follow a dot.
 */

/**
 * A message of the compiler. Lines and columns count from 1, columns in characters.
 * @typedef {object} Message
 * @property {number} line
 * @property {number} column
 * @property {number} endLine 0 if the message has no extent.
 * @property {number} endColumn
 * @property {string} text
 * @property {boolean} warning
 */

/** One editor, which shows one file at a time and remembers the undo history of the others. */
export class Editor {
  /** @type {Map<string, EditorState>} */
  #resting = new Map();
  /** @type {import('./help.js').Entry[]} */
  #api = [];
  #id = '';
  #quiet = false;
  #settings;
  #listener;
  #view;

  /**
   * @param {HTMLElement} host
   * @param {string} settings {@link Settings} as JSON.
   * @param {Listener} listener
   */
  constructor(host, settings, listener) {
    this.#settings = /** @type {Settings} */ (JSON.parse(settings));
    this.#listener = listener;
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    this.#view = new EditorView({ root, parent: root });
  }

  /**
   * Shows a file. If the text differs from what the editor remembers, the change can be undone.
   * @param {string} id
   * @param {string} text
   * @param {boolean} readOnly
   */
  open(id, text, readOnly) {
    const view = this.#view;
    if (id !== this.#id) {
      this.#resting.set(this.#id, view.state);
      this.#id = id;
      view.setState(this.#resting.get(id) ?? EditorState.create({ doc: text, extensions: this.#extensions(readOnly) }));
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head, { y: 'center' }) });
    }
    const wanted = view.state.toText(text);
    if (!wanted.eq(view.state.doc)) this.#quietly({ changes: { from: 0, to: view.state.doc.length, insert: wanted } });
  }

  /** @param {string} entries The rover API as JSON. Its costs follow the rule set. */
  setAPI(entries) {
    this.#api = JSON.parse(entries);
  }

  /** @param {string} messages A list of {@link Message} as JSON. */
  setMessages(messages) {
    const { state } = this.#view;
    const diagnostics = /** @type {Message[]} */ (JSON.parse(messages)).map((message) => {
      const from = offsetOf(state, message.line, message.column);
      const end = message.endLine > 0 ? offsetOf(state, message.endLine, message.endColumn) : state.wordAt(from)?.to;
      const to = Math.max(from, Math.min(end ?? from, state.doc.lineAt(from).to));
      const severity = /** @type {'warning' | 'error'} */ (message.warning ? 'warning' : 'error');
      // What is missing has no extent, so the character before it carries the mark.
      return { from: from === to ? Math.max(from - 1, state.doc.lineAt(from).from) : from, to, severity, message: message.text };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** @param {string} lines A JSON array. */
  setBreakpoints(lines) {
    this.#quietly({ effects: setBreakpoints.of(JSON.parse(lines) ?? []) });
  }

  /**
   * Marks the line that runs next and brings it into view.
   * @param {number} line 0 removes the mark.
   */
  setCurrentLine(line) {
    const view = this.#view;
    view.dispatch({ effects: setCurrentLine.of(line) });
    if (line > 0) view.dispatch({ effects: EditorView.scrollIntoView(offsetOf(view.state, line, 1), { yMargin: 48 }) });
  }

  /**
   * Puts the cursor at a place.
   * @param {number} line
   * @param {number} column
   */
  reveal(line, column) {
    const anchor = offsetOf(this.#view.state, line, column);
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  /**
   * Types text as the keyboard would, so that brackets close and lines indent.
   * @param {string} text
   */
  type(text) {
    const view = this.#view;
    if (view.state.readOnly) return;
    if (!view.hasFocus && view.state.selection.main.to === 0) view.dispatch(newLineInAct(view.state)); // no cursor has been placed
    const { from, to } = view.state.selection.main;
    const plain = () => view.state.update(view.state.replaceSelection(text), { userEvent: 'input.type', scrollIntoView: true });
    if (!view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, text, plain))) view.dispatch(plain());
    view.focus();
  }

  /**
   * Puts a call at the cursor or, if none can stand there, on a new line at the end of act().
   * @param {string} call A statement or an expression.
   */
  insertCall(call) {
    const view = this.#view;
    if (view.state.readOnly) return;
    let text = call;
    if (!isInCode(view.state, view.state.selection.main.from)) {
      view.dispatch(newLineInAct(view.state));
      text = call.replace(/;?$/, ';');
    }
    view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.complete', scrollIntoView: true });
    view.focus();
  }

  /** @param {keyof typeof commands} name */
  command(name) {
    this.#view.focus();
    commands[name](this.#view);
  }

  destroy() {
    this.#view.destroy();
    this.#resting.clear();
  }

  /**
   * Makes a change that the page asked for, and so need not hear of.
   * @param {import('@codemirror/state').TransactionSpec} change
   */
  #quietly(change) {
    this.#quiet = true;
    this.#view.dispatch(change);
    this.#quiet = false;
  }

  /** @param {boolean} readOnly */
  #extensions(readOnly) {
    const { label, phrases } = this.#settings;
    const api = () => this.#api;
    return [
      EditorState.readOnly.of(readOnly),
      EditorState.phrases.of(phrases),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of((update) => this.#report(update)),
      EditorView.domEventHandlers({ beforeinput: (event, view) => this.#overtype(event, view) }),
      debugging,
      history(),
      highlightActiveLine(),
      highlightSpecialChars(),
      indentUnit.of('    '),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      search({ top: true }),
      java(),
      Prec.highest(keymap.of([{ key: 'Enter', run: leaveWholeWord }])),
      autocompletion({ override: [apiCompletion(api), memberCompletion(api, this.#listener.complete)], icons: false }),
      apiHover(api),
      look,
      // The page runs the rover on this key, so it must not also insert a line.
      Prec.highest(keymap.of([{ key: 'Mod-Enter', run: () => true }])),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'F9', run: toggleAtCursor },
        { key: 'Mod-Shift-i', run: tidy },
        ...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, ...lintKeymap, indentWithTab,
      ]),
    ];
  }

  /**
   * Types over a selection. Left to itself, Chromium would carry the selection's
   * colours over in a style attribute, which the content security policy forbids.
   * @param {InputEvent} event
   * @param {EditorView} view
   */
  #overtype(event, view) {
    if (event.inputType !== 'insertText' || !event.data || event.isComposing || view.state.selection.main.empty) return false;
    this.type(event.data);
    return true;
  }

  /** @param {import('@codemirror/view').ViewUpdate} update */
  #report(update) {
    if (this.#quiet) return;
    if (update.docChanged) this.#listener.changed(this.#id, update.state.doc.toString());
    const lines = JSON.stringify(breakpointLines(update.state));
    if (lines !== JSON.stringify(breakpointLines(update.startState))) this.#listener.breakpoints(this.#id, lines);
  }
}

/**
 * Indents the whole file.
 * @param {EditorView} view
 */
function tidy(view) {
  if (view.state.readOnly) return false;
  view.dispatch({ changes: indentRange(view.state, 0, view.state.doc.length) });
  return true;
}

const commands = { focus: () => true, undo, redo, tidy, indent: indentMore, search: openSearchPanel, breakpoint: toggleAtCursor };

/**
 * Converts a place to CodeMirror's offset in UTF-16 units, staying inside the text.
 * @param {EditorState} state
 * @param {number} number
 * @param {number} column
 */
function offsetOf(state, number, column) {
  const line = state.doc.line(Math.max(1, Math.min(number, state.doc.lines)));
  return line.from + [...line.text].slice(0, Math.max(0, column - 1)).join('').length;
}
