import { escapeSigns } from './escape.ts';
import type { Inline, Style } from './passage.ts';

/** Markdown in one style, of which `stars` is the number on either side. */
interface Run {
  stars: number;
  source: string;
}

const starsOf = ({ bold, italic }: Style): number => (bold ? 2 : 0) + (italic ? 1 : 0);

/** Markdown that reads as exactly this content, but for white space at its ends and at the end of a line. */
export function writeInlines(content: Inline[]): string {
  const lines: Inline[][] = [[]];
  for (const inline of content) {
    const parts = 'text' in inline ? inline.text.split('\n').map((text) => ({ ...inline, text })) : [inline];
    parts.forEach((part, index) => (index === 0 ? lines.at(-1)?.push(part) : lines.push([part])));
  }
  const written = lines.map(writeLine);
  return written.slice(written.findIndex(Boolean), written.findLastIndex(Boolean) + 1).join('\\\n');
}

/** For a heading or a cell, which is one line in one style. */
export function writePlain(content: Inline[]): string {
  const plain = content.map((inline) =>
    'text' in inline ? { text: inline.text.replaceAll('\n', ' ') } : { figure: inline.figure },
  );
  return runsOf(plain)[0]?.source.trim() ?? '';
}

function writeLine(content: Inline[]): string {
  const runs = runsOf(content)
    .flatMap(apartFromSpace)
    .filter(({ source }) => source);
  let sign = '';
  const line = runs.map(({ stars, source }, index) => {
    if (stars === 0) {
      sign = '';
      return besideEmphasis(source, runs, index);
    }
    // Two runs that touch take different signs, or theirs would be read as one.
    sign = sign === '*' ? '_' : '*';
    return sign.repeat(stars) + source + sign.repeat(stars);
  });
  // ":--" would make a table of the line above. Indentation would start a block of code, and inside backticks it stays.
  return line
    .join('')
    .trimEnd()
    .replace(/^:-/, '\\$&')
    .replace(/^(\s+)(`?)/, (_, space: string, opened: string) =>
      opened ? `\`${space}` : inBackticks(space),
    );
}

/** Backticks drop a space from each end of anything that has more in it than spaces. */
function inBackticks(text: string): string {
  return `\`${text.replace(/^ .*[^ ].* $/, ' $& ')}\``;
}

function runsOf(content: Inline[]): Run[] {
  const runs: Run[] = [];
  let words = '';
  content.forEach((inline, index) => {
    const [stars, next] = [starsOf(inline), content[index + 1]];
    // Words are escaped whole, since a sign's meaning depends on its neighbours.
    if ('text' in inline) words += inline.text;
    if ('text' in inline && next && 'text' in next && starsOf(next) === stars) return;
    const source = 'text' in inline ? escapeSigns(words) : `{{${inline.figure}}}`;
    words = '';
    const last = runs.at(-1);
    if (last?.stars === stars) last.source += source;
    else if (source) runs.push({ stars, source });
  });
  return runs;
}

/** The signs of emphasis must touch the words. */
function apartFromSpace({ stars, source }: Run): Run[] {
  if (stars === 0) return [{ stars, source }];
  const start = source.length - source.trimStart().length;
  const end = start + source.trim().length;
  return [
    { stars: 0, source: source.slice(0, start) },
    { stars, source: source.slice(start, end) },
    { stars: 0, source: source.slice(end) },
  ];
}

/**
 * In `a**(b)**c` the stars are no emphasis, for they touch a word outside and punctuation inside. Backticks around
 * the word print nothing, and part it from them.
 */
function besideEmphasis(source: string, runs: Run[], index: number): string {
  const [before, after] = [runs[index - 1], runs[index + 1]];
  const follows = before?.stars && (runs[index - 2]?.stars || !/[\p{L}\p{N}]$/u.test(before.source));
  const precedes = after?.stars && !/^[\p{L}\p{N}]/u.test(after.source);
  if (!follows && !precedes) return source;
  return source.replace(/[^\s\p{P}\p{S}]+/gu, (word, at: number) =>
    (follows && at === 0) || (precedes && at + word.length === source.length) ? `\`${word}\`` : word,
  );
}
