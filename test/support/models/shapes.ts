import type { LlamaModel, Tensor } from './gguf.ts';

const CONTROL = ['<|endoftext|>', '<|im_start|>', '<|im_end|>'];
/** Byte-pair tokenizers write a line break and a space as these. */
const WHITESPACE = ['Ċ', 'Ġ'];
const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
const TOKENS = [...CONTROL, ...WHITESPACE, ...PRINTABLE, 'ĠĠ'];

const TINY = {
  architecture: 'llama' as LlamaModel['architecture'],
  quantisation: 'F32' as 'F32' | 'Q8_0' | 'Q4_K_M',
  contextTokens: 4096,
  vocabulary: TOKENS.length,
  layers: 1,
  width: 32,
  feedForward: 32,
  heads: 1,
  cacheHeads: 1,
  headSize: 32,
};
type Shape = typeof TINY;

export const RECOMMENDED_SHAPE: Shape = {
  architecture: 'qwen3',
  quantisation: 'Q4_K_M',
  contextTokens: 262_144,
  vocabulary: 151_936,
  layers: 36,
  width: 2560,
  feedForward: 9728,
  heads: 32,
  cacheHeads: 8,
  headSize: 128,
};

/** A model whose weights are all zero. It takes no room on disk, and as much memory as a trained one. */
export function blankModel(changes: Partial<Shape>): LlamaModel {
  const shape = { ...TINY, ...changes };
  return {
    architecture: shape.architecture,
    config: {
      max_position_embeddings: shape.contextTokens,
      hidden_size: shape.width,
      intermediate_size: shape.feedForward,
      num_hidden_layers: shape.layers,
      num_attention_heads: shape.heads,
      num_key_value_heads: shape.cacheHeads,
      head_dim: shape.headSize,
      rms_norm_eps: 1e-5,
      rope_theta: 10_000,
      bos_token_id: 1,
      eos_token_id: 2,
    },
    tokens: Array.from({ length: shape.vocabulary }, (_, index) => TOKENS[index] ?? `<|unused_${index}|>`),
    merges: ['Ġ Ġ'],
    tensors: tensorsOf(shape),
  };
}

function tensorsOf({ architecture, quantisation, layers, width, feedForward, headSize, ...counts }: Shape) {
  // Q4_K_M gives more bits to the embeddings, and to two matrices in half of the layers.
  const [usual, fine] =
    quantisation === 'Q4_K_M' ? (['Q4_K', 'Q6_K'] as const) : [quantisation, quantisation];
  const tensor = (name: string, shape: number[], type: Tensor['type'] = usual): Tensor => ({
    name: `${name}.weight`,
    shape,
    type: shape.length === 1 ? 'F32' : type,
  });
  const [queries, keys] = [counts.heads * headSize, counts.cacheHeads * headSize];
  const headNorms = architecture === 'qwen3' ? ['attn_q_norm', 'attn_k_norm'] : [];
  const layer = (index: number) => [
    tensor(`blk.${index}.attn_norm`, [width]),
    tensor(`blk.${index}.ffn_norm`, [width]),
    ...headNorms.map((name) => tensor(`blk.${index}.${name}`, [headSize])),
    tensor(`blk.${index}.attn_q`, [queries, width]),
    tensor(`blk.${index}.attn_k`, [keys, width]),
    tensor(`blk.${index}.attn_v`, [keys, width], index % 2 ? fine : usual),
    tensor(`blk.${index}.attn_output`, [width, queries]),
    tensor(`blk.${index}.ffn_gate`, [feedForward, width]),
    tensor(`blk.${index}.ffn_up`, [feedForward, width]),
    tensor(`blk.${index}.ffn_down`, [width, feedForward], index % 2 ? fine : usual),
  ];
  return [
    tensor('token_embd', [counts.vocabulary, width], fine),
    tensor('output_norm', [width]),
    ...Array.from({ length: layers }, (_, index) => layer(index)).flat(),
  ];
}
