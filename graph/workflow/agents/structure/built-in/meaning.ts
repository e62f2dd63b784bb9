import { sum } from 'd3-array';
import { FEATURES, type Feature } from '../../../../domain/catalogue.ts';
import type { Embedder } from '../../../ports.ts';
import { dot } from '../likeness.ts';

/** What a text is likely to ask for, whatever its words. */
export interface Meaning {
  chances: Map<Feature, number>;
  /** The chance that it asks for nothing: small talk, background, money or dates. */
  idle: number;
}

const NEGLIGIBLE = 0.01;

let weights: Promise<Float32Array[]> | undefined;

/** Null when the embedding model is not installed. */
export async function meaningsOf(texts: string[], embedder: Embedder): Promise<Map<string, Meaning> | null> {
  const [rows, vectors] = await Promise.all([(weights ??= loadWeights()), embedder.embed(texts)]);
  if (!vectors) return null;
  const meanings = vectors.map((vector) => {
    const chances = softmax(rows.map((row) => dot(row, vector)));
    const likely = FEATURES.map((feature, index) => [feature, chances[index] ?? 0] as const);
    return {
      chances: new Map(likely.filter(([, chance]) => chance > NEGLIGIBLE)),
      idle: chances.at(-1) ?? 0,
    };
  });
  return new Map(meanings.map((meaning, index) => [texts[index] ?? '', meaning]));
}

export function softmax(scores: number[]): number[] {
  const odds = scores.map(Math.exp);
  const total = sum(odds);
  return odds.map((value) => value / total);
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
