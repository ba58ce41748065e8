// Where a call can go that the user has picked from a list instead of typing it.

import { ensureSyntaxTree, getIndentUnit, syntaxTree } from '@codemirror/language';

/** @typedef {import('@codemirror/state').EditorState} EditorState */
/** @typedef {ReturnType<typeof syntaxTree>['topNode']} SyntaxNode */

/** How many milliseconds the parser may take to read the rest of a long file. */
const PARSE_TIME = 500;

/** @param {EditorState} state */
const wholeTree = (state) => ensureSyntaxTree(state, state.doc.length, PARSE_TIME) ?? syntaxTree(state);

/**
 * Reports whether a place is inside a method, a constructor or the value of a field, and in no comment.
 * @param {EditorState} state
 * @param {number} offset
 */
export function isInCode(state, offset) {
  const tree = wholeTree(state);
  if (tree.resolveInner(offset, -1).name === 'LineComment') return false;
  for (let node = /** @type {SyntaxNode | null} */ (tree.resolveInner(offset)); node; node = node.parent) {
    if (node.name === 'BlockComment') return false;
    if (node.name === 'Block' || node.name === 'ConstructorBody') return true;
  }
  return /=\s*$/.test(state.sliceDoc(state.doc.lineAt(offset).from, offset));
}

/**
 * Finds the body of act(), or else that of the first method.
 * @param {EditorState} state
 */
function mainBody(state) {
  /** @type {SyntaxNode[]} */
  const methods = [];
  wholeTree(state).iterate({
    enter: ({ name, node }) => {
      if (name === 'MethodDeclaration' && node.getChild('Block')) methods.push(node);
    },
  });
  const act = methods.find((method) => {
    const name = method.getChild('Definition');
    return name && state.sliceDoc(name.from, name.to) === 'act';
  });
  return (act ?? methods.at(0))?.getChild('Block');
}

/**
 * The change that puts the cursor on a new line at the end of act(). In a file without
 * a method, it goes before the last brace.
 * @param {EditorState} state
 * @returns {import('@codemirror/state').TransactionSpec}
 */
export function newLineInAct(state) {
  const body = mainBody(state);
  const lastBrace = state.sliceDoc(0, body?.to).lastIndexOf('}');
  const to = lastBrace < 0 ? state.doc.length : lastBrace;
  const from = state.sliceDoc(0, to).trimEnd().length;
  const indent = /^\s*/.exec(state.doc.lineAt(body?.parent?.from ?? to).text)?.[0] ?? '';
  const line = `\n${indent}${' '.repeat(getIndentUnit(state))}`;
  return { changes: { from, to, insert: `${line}\n${indent}` }, selection: { anchor: from + line.length } };
}
