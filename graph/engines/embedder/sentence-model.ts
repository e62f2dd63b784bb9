import { closeSync, openSync, readSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { direction } from '../../domain/text/vectors.ts';
import { loadOnnx } from '../onnx.ts';
import { EMBEDDING_MODEL } from './model.ts';
import { batchNetwork } from './network.ts';
import { loadTokenizer } from './tokenizer.ts';

/** The length that the model was trained on. */
const MAX_TOKENS = 128;
const MAX_CHARACTERS = 1000;
const WORD_START = '▁';
/** A larger batch is no quicker, and the runtime keeps the memory that its largest batch took: 30 kB a token. */
const TOKENS_PER_BATCH = 256;

const OPTIONS = {
  // The vectors are the same on any number of threads.
  intraOpNumThreads: 2,
  // A thread that spins between texts would starve the window.
  extra: { session: { intra_op: { allow_spinning: '0' } } },
};

/** A text's vector does not depend on the texts beside it. */
export interface SentenceModel {
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  embedWords(sentences: readonly string[]): Promise<Float32Array[][]>;
}

/** A text's tokens between a mark at each end, with the model's state at each. */
interface Reading {
  ids: number[];
  tokens: string[];
  states: Float32Array[];
}

export async function loadSentenceModel(dir: string): Promise<SentenceModel> {
  const { InferenceSession, Tensor } = await loadOnnx();
  const tokenizer = await loadTokenizer(dir);
  const path = join(dir, 'model.onnx');
  const published = await readFile(path);
  const { network, wordsAt } = batchNetwork(published);
  // A thread that only waits for texts collects no garbage, and would keep these 118 MB.
  published.buffer.transfer(0);
  const session = await InferenceSession.create(network, OPTIONS);
  const width = EMBEDDING_MODEL.dimensions;

  /** A text needs a few of the table's 250,000 rows, so they are read as they are needed. */
  function rowsOf(ids: number[]): Uint8Array {
    const rows = new Uint8Array(ids.length * width);
    const file = openSync(path, 'r');
    try {
      ids.forEach((id, at) => readSync(file, rows, at * width, width, wordsAt + id * width));
    } finally {
      closeSync(file);
    }
    return rows;
  }

  function unread(text: string): Reading {
    const { ids, tokens } = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
    for (const list of [ids, tokens]) list.splice(MAX_TOKENS - 1, Math.max(0, list.length - MAX_TOKENS));
    return { ids, tokens, states: [] };
  }

  async function read(texts: readonly string[]): Promise<Reading[]> {
    const readings = texts.map(unread);
    for (const [length, batch] of batchesOf(readings)) {
      const words = batch.flatMap(({ ids }) => ids);
      const positions = BigInt64Array.from(words.keys(), (row) => BigInt(row % length));
      const output = await session.run({
        words: new Tensor('uint8', rowsOf(words), [batch.length, length, width]),
        positions: new Tensor('int64', positions, [batch.length, length]),
      });
      const states = output.states?.data as Float32Array;
      let end = 0;
      for (const reading of batch)
        reading.states = reading.ids.map(() => states.subarray(end, (end += width)));
    }
    return readings;
  }

  return {
    embed: async (texts) => (await read(texts)).map(({ states }) => direction(states)),
    embedWords: async (sentences) => (await read(sentences)).map(wordVectors),
  };
}

/** Texts of one length make a batch, so none is padded. */
function* batchesOf(readings: Reading[]): Generator<[length: number, batch: Reading[]]> {
  for (const [length, alike] of Map.groupBy(readings, ({ ids }) => ids.length))
    while (alike.length > 0) yield [length, alike.splice(0, Math.floor(TOKENS_PER_BATCH / length))];
}

function wordVectors({ tokens, states }: Reading): Float32Array[] {
  const words: Float32Array[][] = [];
  for (const [at, state] of [...states.entries()].slice(1, -1)) {
    if (tokens[at]?.startsWith(WORD_START)) words.push([]);
    words.at(-1)?.push(state);
  }
  return words.map((own) => direction(own));
}
