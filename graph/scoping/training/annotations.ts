import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { greatest, rollups, sum } from 'd3-array';
import { languageSchema, type Language } from '../../domain/text/language.ts';
import { tokensOf } from '../../domain/text/words.ts';

// The annotated briefs that the networks are fitted on. docs/development/scoper.md gives their format.

export interface Item {
  status: 'wanted' | 'taken_back' | 'ruled_out' | 'deferred';
  title: string;
  /** Matches, in folded text, any fair title for it. */
  pattern: RegExp;
}

export interface Range {
  start: number;
  end: number;
}

/** A stretch of text about one item, or about none. */
export interface Stretch extends Range {
  item: Item | undefined;
  /** `+` raises the item, and `-` leaves it out. */
  mark: string;
}

export interface AnnotatedBrief {
  language: Language;
  text: string;
  items: Item[];
  stretches: Stretch[];
  terms: Range[];
  /** A letter for the class of each word. It is blank where the brief gives none. */
  classes: string;
}

const BRIEFS_DIR = join(import.meta.dirname, 'briefs');

export function readBriefs(): AnnotatedBrief[] {
  return readdirSync(BRIEFS_DIR)
    .sort()
    .flatMap((name) => {
      const language = languageSchema.parse(name.split('.').at(-2));
      return readFileSync(join(BRIEFS_DIR, name), 'utf8')
        .split(/^===\n/m)
        .map((brief) => parseBrief(brief, language));
    });
}

function parseBrief(file: string, language: Language): AnnotatedBrief {
  const [head = '', body = ''] = file.split(/^---\n/m);
  const items = new Map(
    Array.from(
      head.matchAll(/^(\d+) \| (?!noise)(\w+) \| (.+?) \| (.+)/gm),
      ([, number, status, title = '', pattern = '']) => [
        number,
        { status: status as Item['status'], title, pattern: new RegExp(pattern) },
      ],
    ),
  );
  const [stretches, terms]: [Stretch[], Range[]] = [[], []];
  let text = '';
  let open: Stretch | undefined;
  for (const [piece, number, mark = ''] of body.matchAll(/<(\d+)([+-]?)>|[^<[\]\n]+|[^]/g)) {
    const here = { start: text.length, end: text.length };
    if (number) stretches.push((open = { ...here, item: items.get(number), mark }));
    else if (piece === '[') terms.push(here);
    else if (piece === ']') Object.assign(terms.at(-1) ?? {}, { end: text.length });
    else text += piece;
    if (piece === '\n') open = undefined;
    if (open) open.end = text.length;
  }
  const classes = /^classes: (.*)/m.exec(head)?.[1] ?? '';
  if (classes && classes.length !== tokensOf(text).length)
    throw new Error(`The classes do not match the words of the brief that opens "${text.slice(0, 40)}".`);
  return { language, text, items: [...items.values()], stretches, terms, classes };
}

export function overlap(one: Range, other: Range): number {
  return Math.max(0, Math.min(one.end, other.end) - Math.max(one.start, other.start));
}

/** A wish or a verdict counts for this much more than the talk around it. */
const PLAINLY = 3;

const weightOf = (stretch: Stretch, range: Range): number =>
  overlap(stretch, range) * (stretch.mark ? PLAINLY : 1);

export function stretchAt({ stretches }: AnnotatedBrief, range: Range): Stretch | undefined {
  const touched = stretches.filter((stretch) => overlap(stretch, range) > 0);
  return greatest(touched, (stretch) => weightOf(stretch, range));
}

/** The item that the ranges are mostly about, and how much they say of it. */
export function itemAt(
  { stretches }: AnnotatedBrief,
  ranges: Range[],
): { item: Item | undefined; weight: number } {
  const weights = rollups(
    stretches.filter((stretch) => ranges.some((range) => overlap(stretch, range) > 0)),
    (own) => sum(own, (stretch) => sum(ranges, (range) => weightOf(stretch, range))),
    ({ item }) => item,
  );
  const [item, weight = 0] = greatest(weights, ([, total]) => total) ?? [];
  return { item, weight };
}
