import type { Node } from '@tiptap/pm/model';
import { TableMap } from '@tiptap/pm/tables';
import { range } from 'd3-array';
import type {
  Inline,
  Item,
  Passage,
  PlacedPicture,
  Section,
} from '../../../graph/domain/proposal/markdown/passage.ts';
import { writeText } from '../../../graph/domain/proposal/markdown/write.ts';
import type { RichText } from '../../../graph/domain/text/pictures.ts';

export function fromDocument(document: Node): RichText {
  const parts = document.children.flatMap(partsOf);
  const pictures = parts.flatMap((part) =>
    part.kind === 'picture' ? [[part.id, part.picture] as const] : [],
  );
  return { text: writeText(parts), pictures: Object.fromEntries(pictures) };
}

function partsOf(node: Node): (Passage | Section)[] {
  switch (node.type.name) {
    case 'section':
      return [{ kind: 'section', name: node.attrs.name }];
    case 'picture':
      return [{ ...(node.attrs as PlacedPicture), kind: 'picture' }];
    case 'heading':
      return [{ kind: 'heading', level: node.attrs.level, content: inlinesOf(node) }];
    case 'blockquote':
      return node.children.map((child) => ({ kind: 'paragraph', quote: true, content: inlinesOf(child) }));
    case 'bulletList':
    case 'orderedList':
      return [{ kind: 'list', items: itemsOf(node, 0) }];
    case 'table':
      return [tableOf(node)];
    default:
      return [{ kind: 'paragraph', quote: false, content: inlinesOf(node) }];
  }
}

function itemsOf(list: Node, depth: number): Item[] {
  return list.children.flatMap((item, index) => [
    {
      depth,
      number: list.type.name === 'orderedList' ? list.attrs.start + index : null,
      content: linesOf(item),
    },
    ...item.children.filter((child) => !child.isTextblock).flatMap((nested) => itemsOf(nested, depth + 1)),
  ]);
}

/** A merged cell, as a pasted table may have, gives its words to the first of the cells that it covers. */
function tableOf(table: Node): Passage {
  const { map, width, height } = TableMap.get(table);
  const cells = map.map((at, index) => (map.indexOf(at) === index ? table.nodeAt(at) : null));
  const rows = range(height).map((row) => cells.slice(row * width, (row + 1) * width));
  return {
    kind: 'table',
    figures: range(width).map((column) => cells[column]?.attrs.align === 'right'),
    rows: rows.map((row) => row.map((cell) => (cell ? linesOf(cell) : []))),
  };
}

function linesOf(parent: Node): Inline[] {
  return parent.children
    .filter((child) => child.isTextblock)
    .flatMap((line, index) => [...(index > 0 ? [{ text: '\n' }] : []), ...inlinesOf(line)]);
}

function inlinesOf(block: Node): Inline[] {
  return block.children.map(({ type, attrs, text, marks }) => ({
    ...Object.fromEntries(marks.map((mark) => [mark.type.name, true])),
    ...(type.name === 'figure' ? { figure: attrs.name } : { text: text ?? '\n' }),
  }));
}
