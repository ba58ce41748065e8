// The editor's appearance. The colours are the page's CSS variables, which
// reach into the shadow root, so light and dark need no code here.

import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Decoration, EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.bool, tags.null], color: 'var(--code-keyword)', fontWeight: '600' },
  { tag: [tags.string, tags.character], color: 'var(--code-string)' },
  { tag: tags.number, color: 'var(--code-number)' },
  { tag: tags.typeName, color: 'var(--code-type)' },
  { tag: tags.function(tags.variableName), color: 'var(--code-call)' },
  { tag: tags.comment, color: 'var(--code-comment)', fontStyle: 'italic' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', color: 'var(--code-text)', background: 'var(--code-paper)', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--code-font)', lineHeight: 'var(--code-leading)', overscrollBehavior: 'contain' },
  '.cm-content': { caretColor: 'var(--code-text)' },
  '.cm-activeLine': { background: 'var(--code-active)' },
  '.cm-line::selection, .cm-line ::selection': { background: 'var(--code-selection)' },
  '.cm-gutters': { color: 'var(--code-comment)', background: 'var(--code-paper)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.75rem', padding: '0 0.75em 0 0.4em', cursor: 'pointer' },
  '.cm-breakpoint': {
    color: '#fff',
    background: '#c2261c',
    clipPath: 'polygon(0 8%, 80% 8%, 100% 50%, 80% 92%, 0 92%)',
  },
  '.cm-line.cm-current': { background: 'var(--code-current)', boxShadow: 'inset 4px 0 var(--code-number)' },
  '.cm-lintRange-error': { backgroundColor: 'var(--danger-soft)' },
  '.cm-tooltip, .cm-panels': { color: 'var(--code-text)', background: 'var(--code-raised)', borderColor: 'var(--code-line)' },
  '.cm-tooltip': { borderRadius: '8px', overflow: 'visible', boxShadow: '0 6px 20px #0003' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--code-font)', maxHeight: '14em' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: 'var(--code-row) 0.7em' },
  '.cm-completionDetail': { float: 'right', marginLeft: '1.5em', fontStyle: 'normal', fontSize: '0.85em' },
  '.cm-tooltip.cm-completionInfo': { padding: '0' },
  '.cm-help, .cm-diagnostic': { maxWidth: '24rem', padding: '0.5rem 0.75rem', fontSize: '0.875rem', lineHeight: '1.4' },
  '.cm-help code': { fontFamily: 'var(--code-font)', color: 'var(--code-call)' },
  '.cm-help p': { margin: '0.3em 0' },
  '.cm-panel.cm-search': { paddingRight: '2.75rem' },
  '.cm-panel.cm-search .cm-textfield, .cm-panel.cm-search .cm-button': {
    minHeight: 'calc(1.5em + 2 * var(--code-row))',
    boxSizing: 'border-box',
    font: 'inherit',
    color: 'inherit',
    background: 'var(--code-paper)',
    border: '1px solid var(--code-comment)',
    borderRadius: '6px',
  },
  '.cm-panel.cm-search :is([name=select], [name=prev], label:has([name=re], [name=word]))': { display: 'none' },
  '.cm-panel.cm-search .cm-textfield': { width: '10em' },
  '.cm-panel.cm-search [name=close]': { width: '2.5rem', height: '2.5rem', fontSize: '1.4rem', color: 'inherit' },
});

/** Long lines wrap, since the editor is narrow, and go on below their own indentation. */
const hangingIndent = EditorView.decorations.of(({ viewport, state }) => {
  const marks = [];
  for (let at = viewport.from; at <= viewport.to; at = state.doc.lineAt(at).to + 1) {
    const line = state.doc.lineAt(at);
    const hang = Math.min(Math.max(line.text.search(/[^ ]/), 0), 16) + 2;
    const style = `padding-left: calc(${hang}ch + 6px); text-indent: -${hang}ch`;
    if (!line.text.includes('\t')) marks.push(Decoration.line({ attributes: { style } }).range(line.from));
  }
  return Decoration.set(marks);
});

export const look = [theme, syntaxHighlighting(highlighting), EditorView.lineWrapping, hangingIndent];
