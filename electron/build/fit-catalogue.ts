import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { EMBEDDING_MODEL } from '../../graph/engines/embedder/model.ts';
import { ALL_FEATURES } from '../../graph/workflow/agents/structure/built-in/trades.ts';
import { loadSentenceModel } from '../../graph/engines/embedder/sentence-model.ts';
import { softmax } from '../../graph/workflow/agents/structure/built-in/meaning.ts';
import { dot } from '../../graph/workflow/agents/structure/likeness.ts';
import { cachedModelDir } from './cache.ts';
import { fingerprint, lessons } from './catalogue-lessons.ts';
import { root } from './processes.ts';

// `npx tsx electron/build/fit-catalogue.ts` fits a softmax regression from a sentence's embedding to the feature
// that it asks for, with one more class for talk that asks for none.

// Few passes keep the weights small, and so the chances modest.
const [PASSES, RATE, SEED] = [12, 2, 0.5];

const embed = await loadSentenceModel(cachedModelDir);
const samples: { vector: Float32Array; label: number }[] = [];
for (const { text, label } of lessons) samples.push({ vector: await embed(text), label });

const classes = range(ALL_FEATURES.length + 1).map(() => new Float32Array(EMBEDDING_MODEL.dimensions));
const shuffle = shuffler(randomLcg(SEED));
for (let pass = 0; pass < PASSES; pass++) {
  const rate = 2 * RATE * (1 - pass / PASSES);
  for (const { vector, label } of shuffle(samples)) {
    const chances = softmax(classes.map((weights) => dot(weights, vector)));
    for (const [index, weights] of classes.entries()) {
      const step = rate * (Number(index === label) - (chances[index] ?? 0));
      for (let i = 0; i < weights.length; i++) weights[i] = (weights[i] ?? 0) + step * (vector[i] ?? 0);
    }
  }
}

const scale = Math.max(...classes.map((weights) => Math.max(...weights.map(Math.abs)))) / 127;
const rows = classes.map((weights) =>
  Buffer.from(Int8Array.from(weights, (weight) => Math.round(weight / scale)).buffer).toString('base64'),
);
writeFileSync(
  join(root, 'resources/catalogue/weights.json'),
  `${JSON.stringify({ fingerprint, scale, rows }, null, 2)}\n`,
);
