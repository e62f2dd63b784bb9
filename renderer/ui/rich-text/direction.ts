import { Extension } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { hasRightToLeft, isRightToLeft } from '../../../graph/domain/text/direction.ts';

/** Each block runs in the direction in which it will print. */
export const Direction = Extension.create({
  name: 'direction',
  addProseMirrorPlugins: () => [new Plugin({ props: { decorations: ({ doc }) => directionsIn(doc) } })],
});

function directionsIn(document: Node): DecorationSet {
  const decorations: Decoration[] = [];
  document.descendants((node, at, parent) => {
    if (node.isInline || !hasRightToLeft((parent === document ? node : (parent ?? node)).textContent))
      return false;
    const words = node.type.name === 'table' ? node.child(0) : node;
    const dir = isRightToLeft(words.textBetween(0, words.content.size, ' ', ' ')) ? 'rtl' : 'ltr';
    return !!decorations.push(Decoration.node(at, at + node.nodeSize, { dir }));
  });
  return DecorationSet.create(document, decorations);
}
