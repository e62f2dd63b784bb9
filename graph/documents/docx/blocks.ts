import { max, sum } from 'd3-array';
import {
  PageBreak,
  Paragraph,
  Tab,
  TableCell,
  TableRow,
  TextRun,
  type FileChild,
  type IParagraphOptions,
  type Table as DocxTable,
} from 'docx';
import type { Block, Chart, ClientDocument, Field, ListItem, Row, Span, Table } from '../document.ts';
import { groupsOf } from '../paging.ts';
import { grid, rule, worded, type Layout } from './parts.ts';
import { pictureParagraph } from './picture.ts';

const INDENT = 340;
const FIGURE_WIDTH = 108;

/** Whether the line, of so many in its block, stays on a page with the one after it. */
type Keep = (line: number, lines: number) => true | undefined;

export function bodyChildren(document: ClientDocument, layout: Layout): FileChild[] {
  let following = 0;
  return groupsOf(document).flatMap(({ blocks, kept }) =>
    blocks.flatMap((block) => {
      const keep: Keep = (line, lines) =>
        (kept && (block !== blocks.at(-1) || line < lines - 1)) || undefined;
      return blockChildren(block, document.blocks[++following], layout, keep);
    }),
  );
}

function blockChildren(block: Block, next: Block | undefined, layout: Layout, keep: Keep): FileChild[] {
  const spacing = layout.form === 'letter' ? { line: 80, lineRule: 'auto' as const } : undefined;
  const spaced = (table: DocxTable): FileChild[] => [
    table,
    new Paragraph({ style: 'Cell', spacing, keepNext: keep(0, 1) }),
  ];
  switch (block.kind) {
    case 'heading':
      return [new Paragraph({ heading: `Heading${block.level}`, ...worded(block.text, layout) })];
    case 'paragraph':
      return [
        new Paragraph({
          style: block.tone ?? 'Normal',
          keepNext: keep(0, 1) ?? ['table', 'chart', 'signatures'].includes(next?.kind ?? ''),
          ...worded(block.spans, layout),
        }),
      ];
    case 'list':
      return block.items.map((item, at) => listItem(item, layout, keep(at, block.items.length)));
    case 'figures':
      return spaced(
        fieldRow(
          block.fields.map((field) => fieldParagraphs(field, layout, 'Figure')),
          layout,
          layout.palette.tint,
        ),
      );
    case 'signatures': {
      const blank = (text: string): Paragraph =>
        new Paragraph({
          style: 'note',
          text,
          spacing: { before: layout.form === 'letter' ? 480 : 620 },
          indent: { right: 500 },
          border: { top: rule(layout.palette.muted) },
        });
      // Word draws one border around neighbours that have the same, so an empty paragraph parts them.
      const blanks = (): Paragraph[] =>
        layout.form === 'letter'
          ? [blank(block.blanks.join(' · '))]
          : block.blanks.flatMap((text) => [blank(text), new Paragraph({ style: 'Detail' })]);
      return spaced(
        fieldRow(
          block.parties.map((party) => [...fieldParagraphs(party, layout), ...blanks()]),
          layout,
        ),
      );
    }
    case 'pagebreak':
      return [new Paragraph({ children: [new PageBreak()] })];
    case 'picture':
      return [pictureParagraph(block, layout, keep(0, 1))];
    case 'table':
      return spaced(table(block, layout, keep));
    case 'chart':
      return spaced(chart(block, layout, keep));
  }
}

export function fieldParagraphs(
  { label, value, details }: Field,
  layout: Layout,
  style = 'Value',
): Paragraph[] {
  const underLabel = (text: string): IParagraphOptions => {
    const content = worded(text, layout);
    return { ...content, alignment: content.bidirectional && 'left' };
  };
  return [
    new Paragraph({ style: 'Label', text: label }),
    new Paragraph({ style, ...underLabel(value) }),
    ...details.map((text) => new Paragraph({ style: 'Detail', ...underLabel(text) })),
  ];
}

export function fieldRow(columns: Paragraph[][], { width, form }: Layout, fill?: string): DocxTable {
  const padding = form === 'letter' ? 130 : 220;
  const margins = form && fill ? { top: padding, bottom: padding, left: 260, right: 70 } : undefined;
  const children = columns.map(
    (children) => new TableCell({ children, margins, shading: fill ? { fill } : undefined }),
  );
  return grid(
    columns.map(() => width / columns.length),
    [new TableRow({ cantSplit: true, children })],
  );
}

function listItem({ depth, number, spans }: ListItem, layout: Layout, keepNext?: true): Paragraph {
  const { children, bidirectional } = worded(spans, layout);
  const indent = { left: INDENT * (depth + 1), hanging: INDENT };
  return number === null
    ? new Paragraph({ bullet: { level: Math.min(depth, 8) }, indent, keepNext, bidirectional, children })
    : new Paragraph({
        indent,
        keepNext,
        bidirectional,
        children: [
          new TextRun({ children: [`${number}.`, new Tab()], rightToLeft: bidirectional }),
          ...children,
        ],
      });
}

function headerRow(titles: IParagraphOptions[], { palette }: Layout): TableRow {
  const children = titles.map(
    (title) =>
      new TableCell({
        borders: { bottom: rule(palette.ink) },
        children: [new Paragraph({ style: 'Label', keepNext: true, ...title })],
      }),
  );
  return new TableRow({ tableHeader: true, cantSplit: true, children });
}

function table({ columns, rows }: Table, layout: Layout, keep: Keep): DocxTable {
  const { palette } = layout;
  const fromRight = worded(columns.map(({ title }) => title).join(' '), layout).bidirectional;
  const cellWords = (index: number, words: string | Span[], color?: string): IParagraphOptions => {
    const content = worded(words, layout, color);
    const [atStart, atEnd] = [
      content.bidirectional || fromRight ? 'right' : 'left',
      fromRight ? 'left' : 'right',
    ] as const;
    return { ...content, alignment: columns[index]?.figures ? atEnd : atStart };
  };
  const fitted = columns.map(({ title, figures }, index) =>
    figures
      ? 200 + FIGURE_WIDTH * Math.max(title.length, max(rows, ({ cells }) => cells[index]?.length) ?? 0)
      : 0,
  );
  const rest = Math.max(1000, (layout.width - sum(fitted)) / (fitted.filter((width) => !width).length || 1));
  const cellOf = ({ kind, note }: Row, text: string, index: number, kept?: true): TableCell => {
    const bold = kind === 'group' || kind === 'total';
    const notes =
      index === 0 && note?.trim()
        ? [new Paragraph({ style: 'Detail', ...worded([{ text: note.trim() }], layout) })]
        : [];
    return new TableCell({
      borders:
        kind === 'item' || kind === 'group'
          ? { bottom: rule(bold ? palette.accent : palette.rule) }
          : undefined,
      shading: kind === 'total' ? { fill: palette.tint } : undefined,
      children: [
        new Paragraph({
          style: 'Cell',
          keepNext: kept ?? (kind === 'group' || kind === 'sum'),
          spacing: kind === 'group' ? { before: 160 } : undefined,
          ...cellWords(index, [{ text, bold }], bold ? palette.accent : undefined),
        }),
        ...notes,
      ],
    });
  };
  return grid(
    fitted.map((width) => width || rest),
    [
      headerRow(
        columns.map(({ title }, index) => cellWords(index, title)),
        layout,
      ),
      ...rows.map(
        (row, at) =>
          new TableRow({
            cantSplit: true,
            children: row.cells.map((text, index) => cellOf(row, text, index, keep(at, rows.length))),
          }),
      ),
    ],
    { ...layout, fromRight },
  );
}

/** A bar is a shaded paragraph, indented from both sides. */
function chart({ titles: [label, when], ticks, bars }: Chart, layout: Layout, keep: Keep): DocxTable {
  const { width, palette } = layout;
  const track = width * 0.6 - 140;
  const at = (position: number): number => Math.round(position * track);
  const scale: IParagraphOptions = {
    tabStops: ticks.slice(1).map((tick) => ({ type: 'left', position: at(tick.at) })),
    children: ticks.map(
      (tick, index) =>
        new TextRun({ bold: false, size: 13, children: index > 0 ? [new Tab(), tick.label] : [tick.label] }),
    ),
  };
  const rows = bars.map(({ label, when, from, to }, row) => {
    const indent = { left: at(from), right: at(1 - to) };
    const cells: IParagraphOptions[] = [
      worded(label, layout),
      { shading: { fill: palette.accent }, indent },
      { text: when, alignment: 'right' },
    ];
    const children = cells.map(
      (cell) =>
        new TableCell({
          verticalAlign: 'center',
          borders: { bottom: rule(palette.rule) },
          children: [new Paragraph({ style: 'Cell', keepNext: keep(row, bars.length), ...cell })],
        }),
    );
    return new TableRow({ cantSplit: true, children });
  });
  return grid(
    [width * 0.29, width * 0.6, width * 0.11],
    [headerRow([{ text: label }, scale, { text: when, alignment: 'right' }], layout), ...rows],
  );
}
