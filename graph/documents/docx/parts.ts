import {
  BorderStyle,
  Table,
  TableBorders,
  TableLayoutType,
  TextRun,
  type IBorderOptions,
  type TableRow,
} from 'docx';
import type { Form } from '../../domain/settings/library.ts';
import { byDirection, hasRightToLeft, isRightToLeft } from '../../domain/text/direction.ts';
import { textOf, type Span } from '../document.ts';
import type { Palette } from '../palette.ts';

/** `width` is the text's, in twentieths of a point, as are all lengths in a DOCX. */
export interface Layout {
  width: number;
  palette: Palette;
  bidirectional: boolean;
  form?: Form;
}

/** A paragraph's words and its direction. Word also needs to be told the direction of each run. */
export function worded(
  words: string | Span[],
  layout: Layout,
  color?: string,
): { children: TextRun[]; bidirectional?: true } {
  const mixed = layout.bidirectional && hasRightToLeft(textOf(words));
  const fromRight = mixed && isRightToLeft(textOf(words));
  const runsOf = ({ text, bold, italic }: Span): TextRun[] =>
    text.split('\n').flatMap((line, index) =>
      (mixed && line ? byDirection(line, fromRight) : [{ text: line, rightToLeft: false }]).map(
        ({ text, rightToLeft }, piece) =>
          new TextRun({
            text,
            bold,
            italics: italic,
            color,
            rightToLeft: rightToLeft || undefined,
            break: index > 0 && piece === 0 ? 1 : undefined,
          }),
      ),
    );
  const spans = typeof words === 'string' ? [{ text: words.replaceAll('\n', ' ') }] : words;
  return { children: spans.flatMap(runsOf), bidirectional: fromRight || undefined };
}

export function rule(color: string): IBorderOptions {
  return { style: BorderStyle.SINGLE, size: 4, color };
}

export function grid(
  widths: number[],
  rows: TableRow[],
  { form, fromRight }: { form?: Form; fromRight?: true } = {},
): Table {
  const padding = form === 'letter' ? 40 : 70;
  return new Table({
    width: { size: 100, type: 'pct' },
    columnWidths: widths.map(Math.round),
    layout: TableLayoutType.FIXED,
    borders: TableBorders.NONE,
    margins: { top: padding, bottom: padding, left: 70, right: 70 },
    visuallyRightToLeft: fromRight,
    rows,
  });
}
