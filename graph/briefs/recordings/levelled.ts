import { max, mean, min } from 'd3-array';
import { FRAME, FRAMES_PER_SECOND, levelsOf } from './activity.ts';

/** 20 dB. More would turn the background into something to transcribe. */
const MOST_GAIN = 10;
/** The volume follows speakers, and not syllables. */
const REACH = FRAMES_PER_SECOND / 2;
const PEAK = 0.7;

const around = (values: number[], summary: (near: number[]) => number | undefined): number[] =>
  values.map((_, at) => summary(values.slice(Math.max(0, at - REACH), at + REACH + 1)) ?? 0);

/** Every voice at full volume. Whisper takes a far voice beside a near one for background, and leaves it out. */
export function levelled(samples: Float32Array): Float32Array {
  const loudness = around(levelsOf(samples).map(Math.sqrt), max);
  const loudest = Math.max(Number.MIN_VALUE, ...loudness);
  const wanted = loudness.map((level) => Math.min(MOST_GAIN, loudest / level));
  const gains = around(around(wanted, min), mean);
  const even = samples.map((sample, at) => sample * (gains[Math.floor(at / FRAME)] ?? 1));
  const peak = even.reduce((top, sample) => Math.max(top, Math.abs(sample)), 0.01);
  return even.map((sample) => (PEAK * sample) / peak);
}
