import { sum } from 'd3-array';
import type { Feature } from '../../../../domain/catalogue.ts';
import type { Language } from '../../../../domain/language.ts';
import { contentStems } from '../../../../domain/words.ts';
import type { Embedder } from '../../../ports.ts';
import { dot } from '../likeness.ts';
import { ownTurn } from '../turns.ts';
import { ALL_FEATURES, isOfTrade } from './trades.ts';

/** The log odds that a text asks for each of `ALL_FEATURES` and, last, that it asks for nothing. */
export type Scores = number[];

/** What a hint word adds to its feature's log odds, shared among the features that it hints at. */
const HINT_WEIGHT = 1.6;
/** What a feature gains by belonging to the client's own trade. */
const TRADE_WEIGHT = 1;

let weights: Promise<Float32Array[]> | undefined;

/** From each text's embedding and its hint words, among `features`. Null without the embedding model. */
export async function scoresOf(
  texts: string[],
  language: Language,
  features: Set<Feature>,
  embedder: Embedder,
): Promise<Scores[] | null> {
  const [rows, vectors] = await Promise.all([(weights ??= loadWeights()), embedder.embed(texts)]);
  await ownTurn();
  const hints = hintIndex(features, language);
  const priors = ALL_FEATURES.map((feature) =>
    features.has(feature) ? TRADE_WEIGHT * Number(isOfTrade(feature)) : -Infinity,
  );
  return (
    vectors?.map((vector, index) => {
      const scores = rows.map((row, at) => {
        const prior = priors[at] ?? 0;
        return prior === -Infinity ? prior : prior + dot(row, vector);
      });
      for (const stem of contentStems(texts[index] ?? '', language)) {
        const hinted = hints.get(stem) ?? [];
        for (const { feature } of hinted)
          scores[feature] = (scores[feature] ?? 0) + HINT_WEIGHT / Math.sqrt(hinted.length);
      }
      return scores;
    }) ?? null
  );
}

export function softmax(scores: number[]): number[] {
  const odds = scores.map(Math.exp);
  const total = sum(odds);
  return odds.map((value) => value / total);
}

function hintIndex(features: Set<Feature>, language: Language): Map<string, { feature: number }[]> {
  const pairs = [...features].flatMap((own) => {
    const feature = ALL_FEATURES.indexOf(own);
    return Array.from(contentStems(own.hints?.[language] ?? '', language), (stem) => ({ stem, feature }));
  });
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
