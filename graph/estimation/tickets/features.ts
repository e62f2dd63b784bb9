import { crc32 } from 'node:zlib';
import { pairs, range } from 'd3-array';
import { namedFeatures } from '../../domain/text/title-words.ts';
import { fold } from '../../domain/text/words.ts';
import type { Wording } from '../estimator.ts';
import { DESCRIPTION_LENGTH } from '../search/timeline.ts';

/** A sparse vector of hashed terms, and the title's dense one. */
export interface Features {
  slots: Int32Array;
  values: Float32Array;
  meaning: Float32Array;
}

/** Terms are hashed into this many slots, so a stored fit holds none of the firm's words. */
export const SLOTS = 2 ** 18;

const STEM_LENGTH = 5;
const GRAM_LENGTH = 4;
const TITLE_LENGTH = 200;
const QUARTERS = 6;
const QUARTER_DAYS = 90;

/** Each group's length as a vector: roughly how far it may move the logarithm of the hours. */
const SCALES = {
  stem: 0.5,
  pair: 0.4,
  gram: 0.6,
  description: 0.5,
  module: 0.4,
  feature: 0.4,
  meaning: 0.6,
  quarter: 0.35,
};

/** `day` lets the regression follow the firm's level as it drifts: tasks close in time share most of their quarters. */
export function featuresOf(wording: Wording, day: number): Features {
  const title = wording.title.slice(0, TITLE_LENGTH);
  const description = wording.description.slice(0, DESCRIPTION_LENGTH);
  const stems = stemsOf(title);
  const groups = {
    stem: stems,
    pair: pairs(['^', ...stems, '$'], (first, second) => `${first} ${second}`),
    gram: range(title.length - GRAM_LENGTH + 1).map((start) => title.slice(start, start + GRAM_LENGTH)),
    description: stemsOf(description),
    module: [fold(wording.module)],
    feature: namedFeatures(title).features.map(({ name }) => name.en),
  };
  const slots = [...quarterSlots(day), slotOf('title length'), slotOf('description length')];
  const values = [...QUARTER_VALUES, (Math.log1p(stems.length) - 2) / 2, Math.log1p(description.length) / 10];
  for (const [group, all] of Object.entries(groups)) {
    const distinct = new Set(all);
    const value = SCALES[group as keyof typeof groups] / Math.sqrt(distinct.size);
    const prefix = crc32(`${group}:`);
    for (const term of distinct) {
      slots.push(slotOf(term, prefix));
      values.push(value);
    }
  }
  const meaning = new Float32Array(wording.vector ?? []);
  for (let i = 0; i < meaning.length; i++) meaning[i] = (meaning[i] ?? 0) * SCALES.meaning;
  return { slots: new Int32Array(slots), values: new Float32Array(values), meaning };
}

/** The same wording as if it were of another day. */
export function onDay(features: Features, day: number): Features {
  const slots = features.slots.slice();
  slots.set(quarterSlots(day));
  return { ...features, slots };
}

const QUARTER_VALUES = range(QUARTERS).map(() => SCALES.quarter / Math.sqrt(QUARTERS));

const quarterSlots = (day: number): number[] =>
  range(QUARTERS).map((back) => slotOf(`quarter:${Math.floor(day / QUARTER_DAYS) - back}`));

const slotOf = (term: string, prefix = 0): number => crc32(term, prefix) % SLOTS;

/** A word's first letters stand for its forms in any language. */
function stemsOf(text: string): string[] {
  return (
    fold(text)
      .match(/\p{L}{2,}|\p{N}+/gu)
      ?.map((word) => word.slice(0, STEM_LENGTH)) ?? []
  );
}
