import { writeFile } from 'node:fs/promises';
import { buildGgufHeader, GGMLQuantizationType, GGUFValueType } from '@huggingface/gguf';

export interface Tensor {
  name: string;
  /** Rows first, as PyTorch has it. */
  shape: number[];
  /** A `Uint16Array` holds bfloat16. */
  data: Float32Array | Uint16Array;
}

export interface LlamaModel {
  /** As in a Hugging Face `config.json`. */
  config: Record<string, number>;
  tokens: string[];
  merges: string[];
  chatTemplate?: string;
  tensors: Tensor[];
}

const ALIGNMENT = 32;
const TOKEN_TYPE = { normal: 1, control: 3 };
const { STRING, UINT32, UINT64, INT32, FLOAT32, BOOL, ARRAY } = GGUFValueType;

const aligned = (length: number) => Math.ceil(length / ALIGNMENT) * ALIGNMENT;
const u32 = (value: number) => Uint32Array.of(value);
const u64 = (...values: number[]) => BigUint64Array.from(values, BigInt);

/** Writes a model of the Llama architecture with a byte-pair tokenizer. */
export async function writeGguf(path: string, model: LlamaModel) {
  let offset = 0;
  const table = new Blob(
    model.tensors.flatMap(({ name, shape, data }) => {
      const type = data instanceof Float32Array ? GGMLQuantizationType.F32 : GGMLQuantizationType.BF16;
      const row = [
        u64(name.length),
        name,
        u32(shape.length),
        u64(...shape.toReversed()),
        u32(type),
        u64(offset),
      ];
      offset += aligned(data.byteLength);
      return row;
    }),
  );
  const header = await buildGgufHeader(table, metadataOf(model), {
    littleEndian: true,
    tensorInfoByteRange: [0, table.size],
  });
  const padded = ({ data }: Tensor) => [data, new Uint8Array(aligned(data.byteLength) - data.byteLength)];
  await writeFile(path, [new Uint8Array(await header.arrayBuffer()), ...model.tensors.flatMap(padded)]);
}

function metadataOf({ config, tokens, merges, chatTemplate, tensors }: LlamaModel) {
  const types = tokens.map((token) => (/^<\|.+\|>$/.test(token) ? TOKEN_TYPE.control : TOKEN_TYPE.normal));
  const entries = [
    ['version', UINT32, 3],
    ['tensor_count', UINT64, BigInt(tensors.length)],
    ['general.architecture', STRING, 'llama'],
    ['llama.context_length', UINT32, config.max_position_embeddings],
    ['llama.embedding_length', UINT32, config.hidden_size],
    ['llama.block_count', UINT32, config.num_hidden_layers],
    ['llama.feed_forward_length', UINT32, config.intermediate_size],
    ['llama.attention.head_count', UINT32, config.num_attention_heads],
    ['llama.attention.head_count_kv', UINT32, config.num_key_value_heads],
    ['llama.attention.layer_norm_rms_epsilon', FLOAT32, config.rms_norm_eps],
    ['llama.rope.freq_base', FLOAT32, config.rope_theta],
    ['tokenizer.ggml.model', STRING, 'gpt2'],
    ['tokenizer.ggml.pre', STRING, 'smollm'],
    ['tokenizer.ggml.tokens', ARRAY, tokens, STRING],
    ['tokenizer.ggml.token_type', ARRAY, types, INT32],
    ['tokenizer.ggml.merges', ARRAY, merges, STRING],
    ['tokenizer.ggml.bos_token_id', UINT32, config.bos_token_id],
    ['tokenizer.ggml.eos_token_id', UINT32, config.eos_token_id],
    ['tokenizer.ggml.add_bos_token', BOOL, false],
    ['tokenizer.chat_template', STRING, chatTemplate],
  ];
  return Object.fromEntries(
    entries
      .filter(([, , value]) => value !== undefined)
      .map(([key, type, value, subType]) => [key, { type, value, subType }]),
  );
}
