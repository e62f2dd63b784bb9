import type { Inline, Item, Passage, Section } from './passage.ts';
import { writeInlines, writePlain } from './write-inline.ts';

/** Markdown that `readText` reads as these parts. */
export function writeText(parts: (Passage | Section)[]): string {
  const written = parts
    .map((part) => ({ kind: part.kind, source: write(part) }))
    .filter(({ source }) => source);
  return written
    .map(({ kind, source }, index) =>
      // A rule prints nothing, and keeps two lists from becoming one.
      kind === 'list' && written[index - 1]?.kind === 'list' ? `---\n\n${source}\n` : `${source}\n`,
    )
    .join('\n');
}

function write(part: Passage | Section): string {
  switch (part.kind) {
    case 'section':
      return `{{${part.name}}}`;
    case 'heading':
      return `${'#'.repeat(part.level)} ${writePlain(part.content)}`;
    case 'paragraph': {
      const source = writeInlines(part.content);
      return part.quote && source ? `> ${source.replaceAll('\n', '\n> ')}` : source;
    }
    case 'list':
      return writeList(part.items);
    case 'table': {
      const [titles = [], ...rows] = part.rows.map((cells: Inline[][]) => cells.map(writePlain));
      return [titles, part.figures.map((right) => (right ? '--:' : '---')), ...rows]
        .map((cells) => `| ${cells.join(' | ')} |`)
        .join('\n');
    }
    case 'picture':
      return `![${writePlain([{ text: part.description }])}](picture:${part.id} "${part.size}")`;
  }
}

function writeList(items: Item[]): string {
  /** The latest item at each depth. */
  const open: { number: number | null; other: boolean; indent: string; empty: boolean }[] = [];
  const lines = items.map(({ depth, number, content }) => {
    const [parent, sibling] = [open[depth - 1], open[depth]];
    const continues = sibling && number === (sibling.number === null ? null : sibling.number + 1);
    // The other sign starts a new list, which can count from another number.
    const other = !!sibling && (continues ? sibling.other : !sibling.other);
    const marker = `${parent?.indent ?? ''}${number === null ? (other ? '*' : '-') : `${number}${other ? ')' : '.'}`} `;
    const indent = ' '.repeat(marker.length);
    const source = writeInlines(content);
    open.splice(depth, Infinity, { number, other, indent, empty: !source });
    // Without a blank line, such an item would be read as part of the words above it.
    const apart = parent && !continues && !parent.empty && (!source || (number ?? 1) !== 1);
    return `${apart ? '\n' : ''}${marker}${source.replaceAll('\n', `\n${indent}`)}`.trimEnd();
  });
  return lines.join('\n');
}
