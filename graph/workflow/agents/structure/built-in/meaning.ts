import { sum } from 'd3-array';
import { FEATURES } from '../../../../domain/catalogue.ts';
import type { Language, Localised } from '../../../../domain/language.ts';
import { contentStems } from '../../../../domain/words.ts';
import type { Embedder } from '../../../ports.ts';
import { dot } from '../likeness.ts';
import { ownTurn } from '../turns.ts';

/** The chance that a text asks for each of `FEATURES` and, last, that it asks for nothing. */
export type Chances = number[];

/** What a hint word adds to its feature's log odds, shared among the features that it hints at. */
const HINT_WEIGHT = 1.2;

let weights: Promise<Float32Array[]> | undefined;
const hintIndexes: Partial<Localised<Map<string, { feature: number }[]>>> = {};

/** From each text's embedding and its hint words. Null when the embedding model is not installed. */
export async function chancesOf(
  texts: string[],
  language: Language,
  embedder: Embedder,
): Promise<Chances[] | null> {
  const [rows, vectors] = await Promise.all([(weights ??= loadWeights()), embedder.embed(texts)]);
  await ownTurn();
  const hints = (hintIndexes[language] ??= hintIndex(language));
  return (
    vectors?.map((vector, index) => {
      const scores = rows.map((row) => dot(row, vector));
      for (const stem of contentStems(texts[index] ?? '', language)) {
        const hinted = hints.get(stem) ?? [];
        for (const { feature } of hinted)
          scores[feature] = (scores[feature] ?? 0) + HINT_WEIGHT / Math.sqrt(hinted.length);
      }
      return softmax(scores);
    }) ?? null
  );
}

export function softmax(scores: number[]): number[] {
  const odds = scores.map(Math.exp);
  const total = sum(odds);
  return odds.map((value) => value / total);
}

function hintIndex(language: Language): Map<string, { feature: number }[]> {
  const pairs = FEATURES.flatMap(({ hints }, feature) =>
    Array.from(contentStems(hints?.[language] ?? '', language), (stem) => ({ stem, feature })),
  );
  return Map.groupBy(pairs, ({ stem }) => stem);
}

/** electron/build/fit-catalogue.ts writes them. */
async function loadWeights(): Promise<Float32Array[]> {
  const { default: fitted } = await import('../../../../../resources/catalogue/weights.json', {
    with: { type: 'json' },
  });
  return fitted.rows.map((row) =>
    Float32Array.from(new Int8Array(Buffer.from(row, 'base64')), (weight) => weight * fitted.scale),
  );
}
