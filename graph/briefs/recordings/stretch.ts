import { SAMPLE_RATE, type Segment } from '../../domain/recording/recording.ts';
import { audible, FRAME, FRAMES_PER_SECOND, framesToHear, levelsOf, quietest } from './activity.ts';
import { levelled } from './levelled.ts';
import { readSound } from './sound-file.ts';

const LOOKAHEAD_SECONDS = 120;
/** In frames: Whisper's window, and the earliest that one is ended for the sake of a pause. */
const WINDOW = 30 * FRAMES_PER_SECOND;
const SHORTEST_WINDOW = 23 * FRAMES_PER_SECOND;
/** So much sound after the last word that was written may hold words that were not. */
const UNEXPLAINED = 0.6 * FRAMES_PER_SECOND;
/** So much between two sentences is more than a breath or a knock. */
const PASSED_OVER = 2 * FRAMES_PER_SECOND;
/** How far the model's times may be out. */
const SLACK = 0.2 * FRAMES_PER_SECOND;

export interface Stretch {
  segments: Segment[];
  language: string | null;
  /** The seconds of it that were audible, and that the model took for noise. */
  noise: number;
  /** Where the next stretch starts. Null at the end of the sound. */
  until: number | null;
  /** The last words, where the next stretch may start before their end. */
  overlap: string;
}

type Hear = (samples: Float32Array) => Promise<{
  segments: (Omit<Segment, 'end'> & { end: number | null })[];
  language: string | null;
}>;

/** Transcribes the next 30 seconds of talk. Silence is left out, and the stretch ends in a pause, never in a word. */
export async function hearStretch(path: string, from: number, overlap: string, hear: Hear): Promise<Stretch> {
  const sound = await readSound(path, from, LOOKAHEAD_SECONDS);
  const isLast = sound.length < LOOKAHEAD_SECONDS * SAMPLE_RATE;
  const allLevels = levelsOf(sound);
  const isAudible = audible(allLevels);
  const frames = framesToHear(isAudible);
  const levels = frames.map((frame) => allLevels[frame] ?? 0);
  const timeOf = (frame: number): number => Math.round(100 * (from + frame / FRAMES_PER_SECOND)) / 100;

  let length = frames.length;
  if (length > WINDOW) length = quietest(levels, SHORTEST_WINDOW, WINDOW, SLACK);
  // Talk that runs on past what was read waits for the next stretch.
  else if (!isLast && frames.at(-1) === allLevels.length - 1)
    length = frames.findLastIndex((frame, at) => frames[at - 1] !== frame - 1);
  const untilAt = (index: number): number | null => {
    const frame = frames[index] ?? (isLast ? null : allLevels.length);
    return frame === null ? null : timeOf(frame);
  };
  if (length === 0) return { segments: [], language: null, noise: 0, until: untilAt(0), overlap: '' };

  const heard = await hear(levelled(joined(sound, frames.slice(0, length))));
  const indexOf = (seconds: number): number => Math.min(length - 1, Math.round(seconds * FRAMES_PER_SECOND));
  const audibleIn = (start: number, end: number): number =>
    frames.slice(start, end).filter((frame) => isAudible[frame]).length;
  // Whisper may pass over a voice, stop early or break off. What follows the sentence before is then heard again.
  const beforeGap = heard.segments.findIndex(({ end }, at, all) => {
    const next = all[at + 1];
    return next && end !== null && end > 1 && audibleIn(indexOf(end), indexOf(next.start)) > PASSED_OVER;
  });
  const whole = heard.segments.filter(({ end }, at) => end !== null && (beforeGap < 0 || at <= beforeGap));
  const reached = indexOf(whole.at(-1)?.end ?? 0);
  const isCutShort = reached > FRAMES_PER_SECOND && audibleIn(reached + SLACK, length) > UNEXPLAINED;
  // Where talk never pauses, the model finishes the phrase that it was cut off in.
  const mayRepeat = isCutShort || isAudible[frames[length] ?? -1];
  const kept = isCutShort ? whole : heard.segments;
  return {
    segments: withoutRepeat(overlap, kept).map(({ start, end, text }) => ({
      start: timeOf(frames[indexOf(start)] ?? 0),
      end: timeOf(frames[indexOf(end ?? Infinity)] ?? 0),
      text,
    })),
    language: heard.language,
    overlap: mayRepeat ? (kept.at(-1)?.text ?? '') : '',
    noise: heard.segments.length === 0 ? length / FRAMES_PER_SECOND : 0,
    until: untilAt(isCutShort ? quietest(levels, reached - SLACK, reached + SLACK, 1) : length),
  };
}

/** Drops the first words where they are the last of those `before`. */
function withoutRepeat<T extends { text: string }>(before: string, [first, ...rest]: T[]): T[] {
  if (!first) return [];
  const bare = (text: string): string => ` ${text.toLowerCase().replace(/\p{P}/gu, '')}`;
  const words = first.text.split(' ');
  const repeated =
    1 +
    words.findLastIndex((_, at) => before && bare(before).endsWith(bare(words.slice(0, at + 1).join(' '))));
  return repeated < words.length ? [{ ...first, text: words.slice(repeated).join(' ') }, ...rest] : rest;
}

function joined(sound: Float32Array, frames: number[]): Float32Array {
  const samples = new Float32Array(frames.length * FRAME);
  frames.forEach((frame, at) => samples.set(sound.subarray(frame * FRAME, (frame + 1) * FRAME), at * FRAME));
  return samples;
}
