import { decodeHTML } from 'entities';
import { isName, speakerOf } from '../../domain/text/speakers.ts';
import type { Turn } from './turns.ts';

// Teams writes times such as 0:0:5.0, which WebVTT parsers refuse. YouTube's SBV has a comma for the arrow.
const TIME = String.raw`\d+:\d+(?::\d+)?(?:[.,]\d+)?`;
const TIMING = new RegExp(String.raw`^${TIME}(?: ?--> ?|(?<=\.\d{3}),)${TIME}(?: \w+:\S+)*`);
const CUE_ID = /^[\w/-]*\d$/;
const COMMENT = /^NOTE\b.*/ms;
const VOICE = /<v(?:\.[\w.-]+)? ([^<>]+)>/;
const MARKUP = /<\/?(?:[a-z]+(?:[. ][^<>]*)?|\d[\d:.]+)>|\{\\[^{}]*\}/gi;
const BRACKETED_NAME = /^\[([^\]]{1,40})\]: /;
const MAX_CUE_WORDS = 200;

/** The turns of a WebVTT, SRT or SBV text, or null for any other text. */
export function captionTurns(lines: string[]): Turn[] | null {
  const timings = lines.flatMap((line, index) => (TIMING.test(line) ? [index] : []));
  if (timings.length === 0) return lines[0]?.startsWith('WEBVTT') ? [] : null;
  const blocks = [0, ...timings].map((start, order) =>
    lines
      .slice(start, timings[order])
      .map((line) => line.replace(TIMING, '').trim())
      .filter(Boolean),
  );
  const hasIds =
    blocks.slice(0, -1).filter((block) => CUE_ID.test(block.at(-1) ?? '')).length > timings.length / 2;
  // Blank lines get lost or doubled on the way, so a cue is all that stands between two timings but the next id.
  const cues = blocks.slice(1).map((block, order) => {
    const endsInId = hasIds && order + 1 < timings.length && CUE_ID.test(block.at(-1) ?? '');
    return endsInId ? block.slice(0, -1) : block;
  });
  const turns = withNamesInline(cues).flatMap((cue) => voicedTurns(cue.replace(COMMENT, '')));
  return withoutRepeats(withSpeakers(turns)).flatMap(({ speaker, text }) =>
    // Broadcast captions mark a change of speaker with ">>".
    text
      .split(speaker ? /^>> / : /(?:^| )>> /)
      .map((piece, index) => ({ speaker, text: piece, isApart: index > 0 })),
  );
}

/** An older Teams layout has the speaker on each cue's first line. */
function withNamesInline(cues: string[][]): string[] {
  const names = cues.flatMap(([name = '', speech]) =>
    speech && /^\p{Lu}[^:<]*[^.?!:]$/u.test(name) && isName(name) ? name : [],
  );
  const isHeaded = names.length > cues.length * 0.8 && new Set(names).size < names.length;
  return cues.map((cue) => (isHeaded ? cue.join('\n').replace('\n', ': ') : cue.join('\n')));
}

function voicedTurns(cue: string): Turn[] {
  return cue
    .split(/(?=<v[ .])/)
    .map((part) => ({
      speaker: decodeHTML(VOICE.exec(part)?.[1] ?? '').trim() || null,
      text: decodeHTML(part.replace(MARKUP, '')).replace(/\s+/g, ' ').trim().replace(BRACKETED_NAME, '$1: '),
    }))
    .filter(({ text }) => text);
}

function withSpeakers(turns: Turn[]): Turn[] {
  const isNamed = turns.filter(({ text }) => speakerOf(text)).length > turns.length / 4;
  let speaker: string | null = null;
  return turns.map((turn) => {
    const label = isNamed && !turn.speaker ? speakerOf(turn.text) : null;
    speaker = turn.speaker ?? label?.name ?? speaker;
    return { speaker, text: turn.text.slice(label?.speechStart) };
  });
}

/** Rolling captions start each cue with the end of the one before. In other captions, a repeat was said. */
function withoutRepeats(turns: Turn[]): Turn[] {
  const repeats = turns.map(({ speaker, text }, index) => {
    const before = turns[index - 1];
    return before?.speaker === speaker ? overlap(before.text, text) : 0;
  });
  if (repeats.filter((words) => words > 1).length <= turns.length / 3) return turns;
  return turns.map(({ speaker, text }, index) => ({
    speaker,
    text: text.split(' ').slice(repeats[index]).join(' '),
  }));
}

/** How many words end the first text and start the second. */
function overlap(first: string, second: string): number {
  const words = second.split(' ', MAX_CUE_WORDS);
  return words.findLastIndex((_, last) => ` ${first}`.endsWith(` ${words.slice(0, last + 1).join(' ')}`)) + 1;
}
