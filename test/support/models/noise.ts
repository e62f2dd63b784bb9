import { join } from 'node:path';
import { randomLcg, randomNormal } from 'd3-random';

import { writeGguf } from './gguf.ts';

const WIDTH = 32;
const CONTROL = ['<|endoftext|>', '<|im_start|>', '<|im_end|>'];
/** Byte-pair tokenizers write a line break and a space as these. */
const WHITESPACE = ['Ċ', 'Ġ'];
const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));

/** A real GGUF model with random weights. It loads at once, and only a grammar can make it say anything valid. */
export async function writeNoiseModel(dir: string, { contextTokens = 4096 } = {}) {
  const tokens = [...CONTROL, ...WHITESPACE, ...PRINTABLE, 'ĠĠ'];
  const random = randomNormal.source(randomLcg(0.5))();
  const tensor = (name: string, ...shape: number[]) => ({
    name: `${name}.weight`,
    shape,
    data: Float32Array.from({ length: shape.reduce((a, b) => a * b) }, random),
  });
  const squares = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  const path = join(dir, 'noise.gguf');
  await writeGguf(path, {
    config: {
      max_position_embeddings: contextTokens,
      hidden_size: WIDTH,
      intermediate_size: WIDTH,
      num_hidden_layers: 1,
      num_attention_heads: 1,
      num_key_value_heads: 1,
      rms_norm_eps: 1e-5,
      rope_theta: 10_000,
      bos_token_id: 1,
      eos_token_id: 2,
    },
    tokens,
    merges: ['Ġ Ġ'],
    tensors: [
      tensor('token_embd', tokens.length, WIDTH),
      ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => tensor(name, WIDTH)),
      ...squares.map((name) => tensor(`blk.0.${name}`, WIDTH, WIDTH)),
    ],
  });
  return path;
}
