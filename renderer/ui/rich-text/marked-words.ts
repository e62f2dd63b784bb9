import { Extension, type Range } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Plugin, PluginKey } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';

/** A transaction with this key names the words to underline. */
export const MARKED = new PluginKey<string[]>('marked');

const WORD_SIGN = /[\p{L}\p{N}]/u;

/** Where these words stand whole, in any mix of styles. */
export function rangesOf(document: Node, words: string): Range[] {
  const ranges: Range[] = [];
  document.descendants((node, at) => {
    if (!node.isTextblock || !words) return true;
    const text = node.textBetween(0, node.content.size, undefined, '\n');
    for (let index = text.indexOf(words); index >= 0; index = text.indexOf(words, index + words.length)) {
      const around = text.charAt(index - 1) + text.charAt(index + words.length);
      if (!WORD_SIGN.test(around)) ranges.push({ from: at + 1 + index, to: at + 1 + index + words.length });
    }
    return false;
  });
  return ranges;
}

export const MarkedWords = Extension.create({
  name: 'markedWords',
  addProseMirrorPlugins: () => [
    new Plugin({
      key: MARKED,
      state: { init: (): string[] => [], apply: (change, words) => change.getMeta(MARKED) ?? words },
      props: {
        decorations: (state) =>
          DecorationSet.create(
            state.doc,
            (MARKED.getState(state) ?? [])
              .flatMap((words) => rangesOf(state.doc, words))
              .map(({ from, to }) => Decoration.inline(from, to, { class: 'marked' })),
          ),
      },
    }),
  ],
});
