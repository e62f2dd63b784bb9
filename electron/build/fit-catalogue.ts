import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { loadSentenceModel } from '../../graph/engines/embedder/sentence-model.ts';
import { FEATURES } from '../../graph/domain/catalogue.ts';
import { softmax } from '../../graph/workflow/agents/structure/built-in/meaning.ts';
import { dot } from '../../graph/workflow/agents/structure/likeness.ts';
import { cachedModelDir } from './cache.ts';
import { fingerprint, lessons } from './catalogue-lessons.ts';
import { root } from './processes.ts';

// `npx tsx electron/build/fit-catalogue.ts` fits a softmax regression from a sentence's embedding to the feature
// that it asks for, with one more class for talk that asks for none.

const [EPOCHS, RATE, MOMENTUM, DECAY] = [150, 30, 0.9, 3e-5];

const embed = await loadSentenceModel(cachedModelDir);
const samples: { vector: Float32Array; label: number }[] = [];
for (const { text, label } of lessons) samples.push({ vector: await embed(text), label });

const zeros = (): Float32Array => new Float32Array(samples[0]?.vector.length ?? 0);
const classes = range(FEATURES.length + 1).map(() => ({ weights: zeros(), velocity: zeros() }));
const add = (to: Float32Array, from: Float32Array, times: number): void => {
  for (let i = 0; i < to.length; i++) to[i] = (to[i] ?? 0) + times * (from[i] ?? 0);
};

for (let epoch = 0; epoch < EPOCHS; epoch++) {
  for (const { weights, velocity } of classes) {
    add(velocity, velocity, MOMENTUM - 1);
    add(velocity, weights, DECAY);
  }
  for (const { vector, label } of samples) {
    const chances = softmax(classes.map(({ weights }) => dot(weights, vector)));
    classes.forEach(({ velocity }, index) =>
      add(velocity, vector, ((chances[index] ?? 0) - Number(index === label)) / samples.length),
    );
  }
  for (const { weights, velocity } of classes) add(weights, velocity, -RATE);
}

const scale = Math.max(...classes.map(({ weights }) => Math.max(...weights.map(Math.abs)))) / 127;
const rows = classes.map(({ weights }) =>
  Buffer.from(Int8Array.from(weights, (weight) => Math.round(weight / scale)).buffer).toString('base64'),
);
writeFileSync(
  join(root, 'resources/catalogue/weights.json'),
  `${JSON.stringify({ fingerprint, scale, rows }, null, 2)}\n`,
);
