import { openAsBlob, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LlamaModel, Tensor } from './gguf.ts';

const GGUF_NAMES = {
  'model.embed_tokens': 'token_embd',
  'model.norm': 'output_norm',
  'model.layers': 'blk',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  'self_attn.q_proj': 'attn_q',
  'self_attn.k_proj': 'attn_k',
  'self_attn.v_proj': 'attn_v',
  'self_attn.o_proj': 'attn_output',
  'mlp.gate_proj': 'ffn_gate',
  'mlp.up_proj': 'ffn_up',
  'mlp.down_proj': 'ffn_down',
};

/** Reads a Hugging Face folder that holds a Llama model in bfloat16. */
export async function readSafetensors(dir: string): Promise<LlamaModel> {
  const json = (name: string) => JSON.parse(readFileSync(join(dir, name), 'utf8'));
  const config = json('config.json');
  const { vocab, merges } = json('tokenizer.json').model;
  // Read in slices, as a whole file may not be over 2 GB.
  const file = await openAsBlob(join(dir, 'model.safetensors'));
  const dataStart = 8 + Number(new BigUint64Array(await file.slice(0, 8).arrayBuffer())[0]);
  const { __metadata__, ...table } = JSON.parse(await file.slice(8, dataStart).text());

  const tensors = await Array.fromAsync(
    Object.entries(table),
    async ([
      original,
      {
        shape,
        data_offsets: [start, end],
      },
    ]): Promise<Tensor> => {
      const name = Object.entries(GGUF_NAMES).reduce((name, [from, to]) => name.replace(from, to), original);
      const data = new Uint16Array(await file.slice(dataStart + start, dataStart + end).arrayBuffer());
      if (shape.length === 1) return { name, shape, type: 'F32', data: toFloat32(data) };
      const rotary = /attn_[qk]/.test(name);
      return {
        name,
        shape,
        type: 'BF16',
        data: rotary ? interleave(data, shape, config.hidden_size / config.num_attention_heads) : data,
      };
    },
  );
  const tokens = Object.keys(vocab).sort((a, b) => vocab[a] - vocab[b]);
  return {
    architecture: 'llama',
    config,
    tokens,
    merges,
    chatTemplate: json('tokenizer_config.json').chat_template,
    tensors,
  };
}

function toFloat32(bfloat16: Uint16Array) {
  return new Float32Array(Uint32Array.from(bfloat16, (bits) => bits << 16).buffer);
}

/** Hugging Face rotates the two halves of a head against each other, and llama.cpp rotates neighbouring rows. */
function interleave(data: Uint16Array, [rows, columns]: number[], headSize: number) {
  const result = new Uint16Array(data.length);
  for (let row = 0; row < rows; row++) {
    const inHead = row % headSize;
    const source = row - inHead + (inHead >> 1) + ((inHead % 2) * headSize) / 2;
    result.set(data.subarray(source * columns, (source + 1) * columns), row * columns);
  }
  return result;
}
