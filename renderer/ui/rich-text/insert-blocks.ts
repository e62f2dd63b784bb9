import type { Editor, JSONContent } from '@tiptap/core';
import { Selection } from '@tiptap/pm/state';

/** Blocks take the place of an empty line, and otherwise follow the paragraph, list or table that has the caret. */
export function insertBlocks(editor: Editor, blocks: JSONContent[]): void {
  const { schema, state, view } = editor;
  const { $to } = state.selection;
  const to = $to.depth > 0 ? $to.after(1) : $to.pos;
  const onEmptyLine = $to.depth === 1 && $to.parent.content.size === 0;
  const from = onEmptyLine ? $to.before(1) : to;
  const nodes = blocks.map((block) => schema.nodeFromJSON(block));
  // On a selected chip or picture, the next key would replace it.
  if (nodes.at(-1)?.isAtom) nodes.push(schema.node('paragraph'));
  const change = state.tr.replaceWith(from, to, nodes);
  const caret =
    nodes.length === 1 && blocks[0]?.type === 'table'
      ? Selection.near(change.doc.resolve(from))
      : Selection.near(change.doc.resolve(change.mapping.map(to)), -1);
  view.dispatch(change.setSelection(caret).scrollIntoView());
  view.focus();
}
