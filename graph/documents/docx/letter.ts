import { Paragraph, TableCell, TableRow, type FileChild, type ParagraphChild } from 'docx';
import type { ClientDocument } from '../document.ts';
import { fieldParagraphs } from './blocks.ts';
import { grid, rule, worded, type Layout } from './parts.ts';

/** What a cover says, at the top of the first page. */
export function letterhead(
  { letterhead: sender = [], kind, title, parties, facts }: ClientDocument,
  brand: ParagraphChild,
  layout: Layout,
): FileChild[] {
  const { width, palette } = layout;
  const row = (widths: number[], cells: Paragraph[][], ruled = false): FileChild => {
    const borders = ruled ? { bottom: { ...rule(palette.brand), size: 12 } } : undefined;
    return grid(widths, [
      new TableRow({ children: cells.map((children) => new TableCell({ children, borders })) }),
    ]);
  };
  const addresses = sender.map((lines) =>
    lines.split('\n').map((text) => new Paragraph({ style: 'Detail', ...worded(text, layout) })),
  );
  const fields = [...parties, ...facts];
  const narrow = width * Math.min(0.19, 0.8 / (fields.length - 1));
  const wide = width - narrow * (fields.length - 1);
  return [
    row(
      [width * 0.4, ...addresses.map(() => (width * 0.6) / addresses.length)],
      [[new Paragraph({ children: [brand] })], ...addresses],
      true,
    ),
    new Paragraph({ style: 'Label', text: kind, spacing: { before: 240 } }),
    new Paragraph({ heading: 'Title', ...worded(title, layout) }),
    row(
      fields.map((_, index) => (index === 0 ? wide : narrow)),
      fields.map((field) => fieldParagraphs(field, layout)),
    ),
    new Paragraph({ style: 'Detail' }),
  ];
}
