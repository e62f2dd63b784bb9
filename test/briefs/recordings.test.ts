import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { levelled } from '../../graph/briefs/recordings/levelled.ts';
import { hearStretch } from '../../graph/briefs/recordings/stretch.ts';
import { SAMPLE_RATE } from '../../graph/domain/recording/recording.ts';
import { Resampler } from '../../graph/domain/recording/resample.ts';
import { textOf, timeOf } from '../../graph/domain/recording/transcript.ts';
import { isAstray } from '../../graph/engines/speech/astray.ts';
import { likeliestWording } from '../../graph/engines/speech/search.ts';
import { nextTokens } from '../../graph/engines/speech/tokens.ts';

const dir = mkdtempSync(join(tmpdir(), 'precedent-sound-'));
afterAll(() => rmSync(dir, { recursive: true }));
const tone = (hertz: number, rate: number, seconds: number) =>
  Float32Array.from({ length: rate * seconds }, (_, at) => 0.5 * Math.sin((2 * Math.PI * hertz * at) / rate));

describe('resampling', () => {
  test.each([8000, 16_000, 22_050, 44_100, 48_000])(
    'a tone at %i samples a second stays that tone',
    (rate) => {
      const output = new Resampler(rate).push(tone(1000, rate, 0.2));
      const wanted = tone(1000, SAMPLE_RATE, 0.2);
      expect(output.length).toBeGreaterThan(wanted.length - 25);
      expect(
        Math.max(...[...output].map((sample, at) => Math.abs(sample / 32_767 - wanted[at])).slice(40)),
      ).toBeLessThan(0.005);
    },
  );

  test('what is too high for the new rate does not come back as a lower tone', () => {
    expect(Math.max(...new Resampler(48_000).push(tone(11_000, 48_000, 0.2)).slice(40))).toBeLessThan(100);
  });

  test('the result does not depend on how the stream is cut', () => {
    const sound = tone(440, 44_100, 0.1);
    const whole = [...new Resampler(44_100).push(sound)];
    fc.assert(
      fc.property(fc.array(fc.nat(sound.length), { maxLength: 12 }), (cuts) => {
        const [resampler, edges] = [new Resampler(44_100), [0, ...cuts.sort((a, b) => a - b)]];
        expect(edges.flatMap((edge, at) => [...resampler.push(sound.subarray(edge, edges[at + 1]))])).toEqual(
          whole,
        );
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe('stretches', () => {
  const WORD = tone(800, SAMPLE_RATE, 0.5);

  /** Each word is a beep of half a second. The stand-in for the model writes down the lengths of some. */
  async function heardIn(starts: number[], writes: (at: number) => boolean = () => true) {
    const samples = new Int16Array(Math.round((starts.at(-1) + 2) * SAMPLE_RATE));
    for (const start of starts)
      samples.set(
        WORD.map((sample) => sample * 2000),
        Math.round(start * SAMPLE_RATE),
      );
    const path = join(dir, 'sound.pcm');
    writeFileSync(path, samples);
    let given = 0;
    const hear = async (sound: Float32Array) => {
      expect(sound.length).toBeLessThanOrEqual(30 * SAMPLE_RATE);
      given += sound.length / SAMPLE_RATE;
      const beeps = [];
      sound.forEach((sample, at) => {
        const time = at / SAMPLE_RATE;
        if (sample && time - (beeps.at(-1)?.end ?? -1) > 0.01) beeps.push({ start: time });
        if (sample) beeps.at(-1).end = time;
      });
      return {
        language: 'en',
        segments: beeps
          .filter((_, at) => writes(at))
          .map((beep) => ({ ...beep, text: (beep.end - beep.start).toFixed(2) })),
      };
    };
    const segments = [];
    for (let from = 0; from !== null;) {
      const stretch = await hearStretch(path, from, '', hear);
      segments.push(...stretch.segments);
      from = stretch.until;
    }
    return { segments, given };
  }

  const talk = (from: number, words: number) => Array.from({ length: words }, (_, at) => from + at * 0.76);
  const STARTS = [...talk(3, 70), ...talk(170, 20), ...talk(320, 3)];

  test.each([
    ['hears all of a window', () => true],
    ['stops early', (at) => at < 25],
    ['passes over a few seconds', (at) => at < 25 || at > 29],
  ])('each word is heard once, whole and at its time, by a model that %s', async (_, writes) => {
    const { segments, given } = await heardIn(STARTS, writes);
    expect(segments).toMatchObject(
      STARTS.map((start) => ({ text: '0.50', start: expect.closeTo(start, 1) })),
    );
    // Of 324 seconds, 71 are talk.
    expect(given).toBeLessThan(100);
  });

  test('words that the model timed too early are not written twice', async () => {
    await heardIn(talk(0, 12));
    const path = join(dir, 'sound.pcm');
    const saying = (text: string) => async () => ({ language: 'en', segments: [{ start: 0, end: 5, text }] });
    const { until, overlap } = await hearStretch(path, 0, '', saying('It comes back, half of it blank.'));
    const next = await hearStretch(path, until, overlap, saying('Of it blank, so fill it in online.'));
    expect(next.segments.map(({ text }) => text)).toEqual(['so fill it in online.']);
  });
});

test('a far voice is brought up to a near one, and the background is not', () => {
  const part = (volume: number) => [...tone(800, SAMPLE_RATE, 4)].map((sample) => volume * sample);
  const sound = levelled(Float32Array.from([0.2, 0.03, 0.0002].flatMap(part)));
  const [near, far, background] = [2, 6, 10].map((second) =>
    Math.max(...sound.subarray(second * SAMPLE_RATE, (second + 0.1) * SAMPLE_RATE)),
  );
  expect([near, far, background]).toEqual([0.7, 0.7, 0.007].map((peak) => expect.closeTo(peak, 1)));
});

test('a quote is found across segments and paragraphs', () => {
  const segments = [
    { start: 0, end: 2, text: 'What do you need?' },
    { start: 2, end: 4, text: 'We need a shop' },
    { start: 4, end: 6, text: 'with card payments.' },
    { start: 9, end: 10, text: 'And a blog.' },
  ];
  expect(textOf(segments)).toBe('What do you need?\nWe need a shop with card payments.\nAnd a blog.');
  expect(
    ['a shop with card', 'We need a shop', 'payments.\nAnd a', 'a forum'].map((words) =>
      timeOf(words, segments),
    ),
  ).toEqual([{ start: 2, end: 6 }, { start: 2, end: 4 }, { start: 4, end: 10 }, null]);
});

test('the model is led out of a loop, and may repeat a word', () => {
  const special = { eos_token_id: 10, no_timestamps_token_id: 19, suppress_tokens: [] };
  const after = (...words: number[]) =>
    nextTokens(
      Float32Array.from({ length: 40 }, (_, token) => ({ 1: 20, 2: 10 })[token] ?? 0),
      [20, ...words],
      0.2,
      special,
      1,
    )[0].token;
  expect(after(1, 1, 1)).toBe(1);
  expect(after(...Array(6).fill([1, 3]).flat())).toBe(2);
});

test('where the model is unsure of a word, the words after it decide', async () => {
  const chances = { '': { 1: 0.5, 2: 0.4, 3: 0.01 }, 1: { 9: 0.1 }, 2: { 9: 0.9 } };
  const advanced = [];
  const { written } = await likeliestWording(
    null,
    {
      end: 9,
      choices: ({ written }) =>
        Object.entries<number>(chances[written.join()]).map(([token, chance]) => ({
          token: Number(token),
          rank: Math.log(chance),
          likelihood: Math.log(chance),
        })),
      advance: async (wordings) => (advanced.push(wordings.map(({ written }) => written)), wordings),
    },
    3,
  );
  expect([written, advanced]).toEqual([[2, 9], [[[1], [2]]]]);
});

test('a text is astray if it is too fast to say, or repeats a sentence', () => {
  const saying = (seconds: number, ...texts: string[]) =>
    isAstray(texts.map((text, at) => ({ start: at * seconds, end: (at + 1) * seconds, text })));
  const [long, short] = ['We would like all the patients to book their own visits.', 'We need a shop.'];
  expect([saying(1, long), saying(3, short, long, short, short)]).toEqual([true, true]);
  expect([saying(2, long, short, short), saying(0.3, 'Yes.', 'Yes.', 'Yes.', short)]).toEqual([false, false]);
});
