import {
  BorderStyle,
  Table,
  TableBorders,
  TableLayoutType,
  TextRun,
  type IBorderOptions,
  type TableRow,
} from 'docx';
import type { Span } from '../document.ts';
import type { Palette } from '../palette.ts';

/** `width` is the text's, in twentieths of a point, as are all lengths in a DOCX. */
export interface Layout {
  width: number;
  palette: Palette;
  /** As a letter is set. */
  compact?: boolean;
}

export function runsOf({ text, bold, italic }: Span, color?: string): TextRun[] {
  return text
    .split('\n')
    .map(
      (line, index) =>
        new TextRun({ text: line, bold, italics: italic, color, break: index > 0 ? 1 : undefined }),
    );
}

export function rule(color: string): IBorderOptions {
  return { style: BorderStyle.SINGLE, size: 4, color };
}

export function grid(widths: number[], rows: TableRow[], { compact }: Pick<Layout, 'compact'> = {}): Table {
  return new Table({
    width: { size: 100, type: 'pct' },
    columnWidths: widths.map(Math.round),
    layout: TableLayoutType.FIXED,
    borders: TableBorders.NONE,
    margins: { top: compact ? 40 : 70, bottom: compact ? 40 : 70, left: 70, right: 70 },
    rows,
  });
}
