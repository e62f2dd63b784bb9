import type { JSONContent } from '@tiptap/core';
import type { Inline, Item, Passage, Section } from '../../../graph/domain/proposal/markdown/passage.ts';
import { readText } from '../../../graph/domain/proposal/markdown/read.ts';
import type { RichText } from '../../../graph/domain/text/pictures.ts';

export function toDocument({ text, pictures }: RichText): JSONContent & { content: JSONContent[] } {
  const content = readText(text, pictures).map(nodeOf);
  return { type: 'doc', content: content.length > 0 ? content : [{ type: 'paragraph' }] };
}

function nodeOf(part: Passage | Section): JSONContent {
  switch (part.kind) {
    case 'section':
      return { type: 'section', attrs: { name: part.name } };
    case 'picture':
      return { type: 'picture', attrs: part };
    case 'heading':
      return { type: 'heading', attrs: { level: part.level }, content: unstyled(part.content) };
    case 'paragraph':
      return part.quote
        ? { type: 'blockquote', content: [paragraph(part.content)] }
        : paragraph(part.content);
    case 'list':
      return listsOf(part.items)[0] ?? { type: 'paragraph' };
    case 'table':
      return {
        type: 'table',
        content: part.rows.map((cells, row) => ({
          type: 'tableRow',
          content: cells.map((cell, column) => ({
            type: row === 0 ? 'tableHeader' : 'tableCell',
            attrs: { align: part.figures[column] ? 'right' : null },
            content: [{ type: 'cellText', content: unstyled(cell) }],
          })),
        })),
      };
  }
}

/** A new list starts where the kind or the count is broken. */
function listsOf(items: Item[]): JSONContent[] {
  const lists: JSONContent[] = [];
  let expected: number | null | undefined;
  items.forEach(({ depth, number, content }, index) => {
    if (depth !== items[0]?.depth) return;
    if (number !== expected)
      lists.push({
        type: number === null ? 'bulletList' : 'orderedList',
        attrs: { start: number },
        content: [],
      });
    expected = number === null ? null : number + 1;
    let end = index + 1;
    while ((items[end]?.depth ?? 0) > depth) end++;
    const nested = listsOf(items.slice(index + 1, end));
    lists.at(-1)?.content?.push({ type: 'listItem', content: [paragraph(content), ...nested] });
  });
  return lists;
}

function paragraph(content: Inline[]): JSONContent {
  return { type: 'paragraph', content: content.flatMap(inlineNodes) };
}

function unstyled(content: Inline[]): JSONContent[] {
  return content.flatMap((inline) => inlineNodes({ ...inline, bold: false, italic: false }));
}

function inlineNodes(inline: Inline): JSONContent[] {
  const marks = (['bold', 'italic'] as const).filter((type) => inline[type]).map((type) => ({ type }));
  if ('figure' in inline) return [{ type: 'figure', attrs: { name: inline.figure }, marks }];
  return inline.text
    .split(/(\n)/)
    .filter(Boolean)
    .map((text) => (text === '\n' ? { type: 'hardBreak' } : { type: 'text', text, marks }));
}
