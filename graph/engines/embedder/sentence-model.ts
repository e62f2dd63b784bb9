import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { EMBEDDING_MODEL } from './model.ts';

/** The length that the model was trained on. */
const MAX_TOKENS = 128;
const MAX_CHARACTERS = 1000;

/** The vectors are the same on any number of threads. A thread that spins between texts would starve the window. */
const THREADING = { intraOpNumThreads: 2, extra: { session: { intra_op: { allow_spinning: '0' } } } };

export type SentenceModel = (text: string) => Promise<Float32Array>;

/** It embeds one text at a time: the model quantises a batch as a whole, so a batch would change each vector. */
export async function loadSentenceModel(dir: string): Promise<SentenceModel> {
  const json = async (name: string): Promise<object> => JSON.parse(await readFile(join(dir, name), 'utf8'));
  const tokenizer = new Tokenizer(await json('tokenizer.json'), await json('tokenizer_config.json'));
  const session = await InferenceSession.create(join(dir, 'model.onnx'), THREADING);

  return async (text) => {
    const { ids } = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
    ids.splice(MAX_TOKENS - 1, Math.max(0, ids.length - MAX_TOKENS));
    const tensor = (values: number[]): Tensor =>
      new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);
    const { last_hidden_state: states } = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    });
    return unitMean(states?.data as Float32Array);
  };
}

function unitMean(tokenStates: Float32Array): Float32Array {
  const total = new Float32Array(EMBEDDING_MODEL.dimensions);
  tokenStates.forEach((value, i) => (total[i % total.length] = (total[i % total.length] ?? 0) + value));
  const length = Math.hypot(...total);
  return total.map((value) => value / length);
}
