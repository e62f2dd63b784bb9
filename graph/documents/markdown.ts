import { dataUrl } from '../domain/text/pictures.ts';
import { escapeMarkdown as escape } from '../domain/proposal/markdown/escape.ts';
import type { Block, ClientDocument, Field, Row, Span, Table } from './document.ts';

export function toMarkdown({ kind, title, mark, parties, facts, blocks }: ClientDocument): string {
  const parts = [
    `# ${escape(title === kind ? title : `${kind}: ${title}`)}`,
    mark && `> **${escape(mark)}**`,
    fields([...parties, ...facts]),
    ...blocks.map(blockText),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function blockText(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `#${'#'.repeat(block.level)} ${escape(block.text)}`;
    case 'paragraph':
      return `${block.tone === 'quote' ? '> ' : ''}${spansText(block.spans)}`;
    case 'list':
      return block.items
        .map(
          ({ depth, number, spans }) =>
            `${'    '.repeat(depth)}${number === null ? '-' : `${number}.`} ${spansText(spans)}`,
        )
        .join('\n');
    case 'figures':
      return fields(block.fields);
    case 'signatures':
      return tableText({
        columns: ['', ...block.parties.map(({ label, value }) => (value ? `${label}: ${value}` : label))].map(
          (title) => ({ title, figures: false }),
        ),
        rows: block.blanks.map((blank) => ({ kind: 'item', cells: [blank, '', ''] })),
      });
    case 'pagebreak':
      return '';
    case 'picture':
      return `![${escape(block.description)}](${dataUrl(block.picture)})`;
    case 'table':
      return tableText(block);
    case 'chart':
      return tableText({
        columns: block.titles.map((title, index) => ({ title, figures: index > 0 })),
        rows: block.bars.map(({ label, when }) => ({ kind: 'item', cells: [label, when] })),
      });
  }
}

function fields(some: Field[]): string {
  return some
    .map(
      ({ label, value, details }) =>
        `- **${label}:** ${escape([value, ...details].filter(Boolean).join(' · '))}`,
    )
    .join('\n');
}

function spansText(spans: Span[]): string {
  return spans
    .map(({ text, bold, italic }) => {
      const stars = (bold ? '**' : '') + (italic ? '*' : '');
      return text
        .split('\n')
        .map((line) => emphasised(escape(line), stars))
        .join('\\\n');
    })
    .join('');
}

/** The stars must touch the words. */
function emphasised(text: string, stars: string): string {
  return text.replace(/\S(.*\S)?/, (words) => stars + words + stars);
}

function tableText({ columns, rows }: Omit<Table, 'kind'>): string {
  const cellsOf = ({ kind, cells, note }: Row): string[] =>
    cells.map((cell, index) => {
      const text = emphasised(escape(cell), kind === 'group' || kind === 'total' ? '**' : '');
      return index === 0 && note?.trim() ? `${text}: ${escape(note)}` : text;
    });
  return [
    columns.map(({ title }) => escape(title)),
    columns.map(({ figures }) => (figures ? '--:' : '---')),
    ...rows.map(cellsOf),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
