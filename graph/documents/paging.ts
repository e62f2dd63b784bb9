import { sum } from 'd3-array';
import { textOf, type Block, type ClientDocument } from './document.ts';

/** Blocks in a row. Those that are `kept` move to the next page together. */
export interface Group {
  blocks: Block[];
  kept: boolean;
}

// Heights are guessed in lines of text, of which a page has about 48.
const MOST_KEPT = 24;
/** A letter has no room for gaps. */
const MOST_KEPT_IN_LETTER = 12;
/** Of a summary with its key figures, and of the signatures with what comes before them. */
const MOST_KEPT_AT_NEED = 36;
const LINE_LENGTH = 95;

/**
 * Keeps a short section on one page; of a longer one, each short part under a subheading; and of the rest, a short
 * table with a total. A revision with no form was frozen before this, and keeps its pages.
 */
export function groupsOf({ blocks, form }: ClientDocument): Group[] {
  const most = form === 'letter' ? MOST_KEPT_IN_LETTER : MOST_KEPT;
  const grouped = (some: Block[], level: number): Group[] =>
    splitAt(some, level).flatMap((part): Group[] => {
      const room = form !== 'letter' && has(part, 'figures') ? MOST_KEPT_AT_NEED : most;
      if (sum(part, heightOf) <= room) return [{ blocks: part, kept: true }];
      if (level < 3) return grouped(part, level + 1);
      return part.map((block) => ({
        blocks: [block],
        kept: hasTotal(block) && heightOf(block) <= MOST_KEPT,
      }));
    });
  if (!form) return [{ blocks, kept: false }];
  const closing = closingOf(blocks);
  return [...grouped(blocks.slice(0, closing), 1), { blocks: blocks.slice(closing), kept: true }];
}

const has = (blocks: Block[], kind: Block['kind']): boolean => blocks.some((block) => block.kind === kind);

/** Where the signatures and the section before them start, so that nobody signs a page with nothing else on it. */
function closingOf(blocks: Block[]): number {
  const closing = splitAt(blocks, 1).slice(-2).flat();
  const fits = has(closing, 'signatures') && sum(closing, heightOf) <= MOST_KEPT_AT_NEED;
  return blocks.length - (fits ? closing.length : 0);
}

/** Before each heading down to that level, unless it follows another. */
function splitAt(blocks: Block[], level: number): Block[][] {
  const starts = blocks.flatMap((block, at) =>
    at === 0 || (block.kind === 'heading' && block.level <= level && blocks[at - 1]?.kind !== 'heading')
      ? at
      : [],
  );
  return starts.map((start, index) => blocks.slice(start, starts[index + 1]));
}

const hasTotal = (block: Block): boolean =>
  block.kind === 'table' && block.rows.some(({ kind }) => kind === 'total');

const linesOf = (text = ''): number => sum(text.split('\n'), ({ length }) => Math.ceil(length / LINE_LENGTH));

function heightOf(block: Block): number {
  switch (block.kind) {
    case 'heading':
      return block.level === 1 ? 3 : 2;
    case 'paragraph':
      return linesOf(textOf(block.spans)) + (block.tone ? 1.5 : 0.5);
    case 'list':
      return sum(block.items, ({ spans }) => linesOf(textOf(spans)) + 0.3);
    case 'table':
      return 2 + sum(block.rows, ({ note }) => 1.6 + linesOf(note));
    case 'chart':
      return 2 + block.bars.length * 1.6;
    case 'figures':
      return 7;
    case 'picture':
    case 'signatures':
      return 12;
    case 'pagebreak':
      return Infinity;
  }
}
