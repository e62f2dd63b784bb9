import type { PlacedPicture } from '../domain/proposal/markdown/passage.ts';
import type { Letterhead } from '../domain/settings/firm.ts';
import type { Form } from '../domain/settings/library.ts';
import type { Presentation } from '../domain/pricing/pricing.ts';

// A proposal as plain words in blocks. No string here is markup: each writer escapes all of them for its format.

export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
}

/** A cell that holds this alone is a box for the client to tick. */
export const TICK_BOX = '☐';

export interface Row {
  /** `group` heads the rows under it; `sum` and `total` close them. */
  kind: 'item' | 'group' | 'sum' | 'total';
  cells: string[];
  /** Smaller words under the first cell. */
  note?: string;
}

export interface Table {
  kind: 'table';
  columns: { title: string; figures: boolean }[];
  rows: Row[];
  /** Its columns are of one width, whatever they hold. */
  even?: true;
}

/** Positions run from 0 to 1. */
export interface Chart {
  kind: 'chart';
  titles: [label: string, when: string];
  ticks: { label: string; at: number }[];
  bars: { label: string; when: string; from: number; to: number }[];
}

export interface ListItem {
  depth: number;
  /** Null for a bullet. */
  number: number | null;
  spans: Span[];
}

export interface Field {
  label: string;
  value: string;
  /** Smaller lines under the value. */
  details: string[];
}

export type Block =
  | { kind: 'heading'; level: 1 | 2 | 3; text: string }
  | { kind: 'paragraph'; spans: Span[]; tone?: 'lead' | 'note' | 'quote' }
  | { kind: 'list'; items: ListItem[] }
  | { kind: 'figures'; fields: Field[] }
  | { kind: 'signatures'; parties: Field[]; blanks: string[] }
  | { kind: 'pagebreak' }
  | PlacedPicture
  | Table
  | Chart;

export interface ClientDocument {
  locale: string;
  paper: Presentation['paper'];
  firm: Letterhead;
  /** Such as "Proposal". */
  kind: string;
  title: string;
  client: string;
  form?: Form;
  /** The firm's details, in columns, at the head of a letter, which has no cover. */
  letterhead?: string[];
  parties: Field[];
  facts: Field[];
  /** For every page: that it is a draft, or invented. Blank otherwise. */
  mark: string;
  footer: string;
  blocks: Block[];
}

export function textOf(words: string | Span[]): string {
  return typeof words === 'string' ? words : words.map(({ text }) => text).join('');
}

export function paragraph(text: string, tone?: 'lead' | 'note'): Block {
  return { kind: 'paragraph', spans: [{ text }], tone };
}

export function bullets(texts: readonly string[]): Block[] {
  const items = texts.map((text) => ({ depth: 0, number: null, spans: [{ text }] }));
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}

/** The first column holds words, and the others figures. */
export function table(titles: readonly string[], rows: Row[]): Table {
  return { kind: 'table', columns: titles.map((title, index) => ({ title, figures: index > 0 })), rows };
}

export function field(label: string, value: string, ...details: string[]): Field {
  return { label, value, details: details.flatMap((text) => text.split('\n')).filter((line) => line.trim()) };
}
