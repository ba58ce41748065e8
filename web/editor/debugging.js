// Breakpoints and the line that runs next. Both follow their lines through edits.

import { RangeSet, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutterLineClass, lineNumbers } from '@codemirror/view';

/** @typedef {import('@codemirror/state').EditorState} EditorState */

/** @type {import('@codemirror/state').StateEffectType<number[]>} */
export const setBreakpoints = StateEffect.define();

/** @type {import('@codemirror/state').StateEffectType<number>} */
export const setCurrentLine = StateEffect.define();

/** @type {GutterMarker} */
const stopSign = new (class extends GutterMarker {
  /** @override */
  elementClass = 'cm-breakpoint';
})();

/**
 * The starts of those lines that exist.
 * @param {EditorState} state
 * @param {number[]} lines
 */
const lineStarts = (state, lines) => lines.filter((n) => n >= 1 && n <= state.doc.lines).map((n) => state.doc.line(n).from);

/** @type {StateField<number[]>} Offsets of line starts, ascending. */
const breakpoints = StateField.define({
  create: () => /** @type {number[]} */ ([]),
  update(starts, transaction) {
    let moved = starts.map((start) => transaction.newDoc.lineAt(transaction.changes.mapPos(start, 1)).from);
    for (const effect of transaction.effects) {
      if (effect.is(setBreakpoints)) moved = lineStarts(transaction.state, effect.value);
    }
    return [...new Set(moved)].sort((a, b) => a - b);
  },
  provide: (field) => gutterLineClass.from(field, (starts) => RangeSet.of(starts.map((start) => stopSign.range(start)))),
});

const currentLine = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((effect) => effect.is(setCurrentLine));
    if (!effect) return transaction.docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: 'cm-current' });
    return Decoration.set(lineStarts(transaction.state, [effect.value]).map((start) => mark.range(start)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * The numbers of the lines that have a breakpoint.
 * @param {EditorState} state
 */
export function breakpointLines(state) {
  return state.field(breakpoints).map((start) => state.doc.lineAt(start).number);
}

/**
 * @param {EditorView} view
 * @param {number} offset Any place in the line.
 */
function toggle(view, offset) {
  const { number } = view.state.doc.lineAt(offset);
  const lines = breakpointLines(view.state);
  view.dispatch({ effects: setBreakpoints.of(lines.includes(number) ? lines.filter((n) => n !== number) : [...lines, number]) });
  return true;
}

/** @param {EditorView} view */
export const toggleAtCursor = (view) => toggle(view, view.state.selection.main.head);

/** The line numbers are the breakpoint gutter, since they are wide enough for a finger. */
export const debugging = [breakpoints, currentLine, lineNumbers({ domEventHandlers: { click: (view, line) => toggle(view, line.from) } })];
