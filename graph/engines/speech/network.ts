import { range } from 'd3-array';
import { Layers } from './layers.ts';
import type { Safetensors } from './safetensors.ts';

/** As in the model's `config.json`. */
export interface Architecture {
  d_model: number;
  num_mel_bins: number;
  encoder_layers: number;
  decoder_layers: number;
  encoder_attention_heads: number;
  decoder_attention_heads: number;
}

/** The names of each decoder layer's keys and values: of the `sound`, or of the text `before` and `after` a step. */
export function memoryNames(kind: 'sound' | 'before' | 'after', { decoder_layers }: Architecture): string[] {
  return range(decoder_layers).flatMap((layer) => [`${kind} ${layer} k`, `${kind} ${layer} v`]);
}

function feedForward(layers: Layers, input: string, layer: string): string {
  const widened = layers.linear(layers.normalised(input, `${layer}.final_layer_norm`), `${layer}.fc1`);
  return layers.apply('Add', [input, layers.linear(layers.apply('Gelu', [widened]), `${layer}.fc2`)]);
}

/** Adds to the input what `attend` finds, given the function that projects the input. */
function attention(
  layers: Layers,
  input: string,
  block: string,
  attend: (projected: (part: string) => string) => string,
): string {
  const normal = layers.normalised(input, `${block}_layer_norm`);
  const found = attend((part) => layers.linear(normal, `${block}.${part}_proj`));
  return layers.apply('Add', [input, layers.linear(found, `${block}.out_proj`)]);
}

/** From 30 seconds of `spectrum` to the keys and values that the decoder looks the sound up in. */
export function encoderNetwork(weights: Safetensors, architecture: Architecture): Uint8Array {
  const layers = new Layers(weights);
  const convolved = (input: string, stride: number): string => {
    const kernel = ['weight', 'bias'].map((part) => layers.weights(`model.encoder.conv${stride}.${part}`));
    return layers.apply('Gelu', [
      layers.apply('Conv', [input, ...kernel], { pads: [1, 1], strides: [stride] }),
    ]);
  };
  const frames = layers.apply('Transpose', [convolved(convolved('spectrum', 1), 2)], { perm: [0, 2, 1] });
  let state = layers.apply('Add', [frames, layers.weights('model.encoder.embed_positions.weight')]);
  for (const index of range(architecture.encoder_layers)) {
    const layer = `model.encoder.layers.${index}`;
    state = attention(layers, state, `${layer}.self_attn`, (projected) =>
      layers.apply('MultiHeadAttention', ['q', 'k', 'v'].map(projected), {
        num_heads: architecture.encoder_attention_heads,
      }),
    );
    state = feedForward(layers, state, layer);
  }
  state = layers.normalised(state, 'model.encoder.layer_norm');

  const byHead = layers.integers(0, 0, architecture.decoder_attention_heads, -1);
  const outputs = memoryNames('sound', architecture);
  for (const name of outputs) {
    const [, index, part] = name.split(' ');
    const projected = layers.linear(state, `model.decoder.layers.${index}.encoder_attn.${part}_proj`);
    const heads = layers.apply('Reshape', [projected, byHead]);
    layers.name(layers.apply('Transpose', [heads], { perm: [0, 2, 1, 3] }), name);
  }
  return layers.network(['spectrum'], outputs);
}

/**
 * From the embedded `tokens` that are new, to the `scores` of the token that follows each. The `mask` says which
 * tokens each one sees, so that rival wordings share one memory and one pass over the weights.
 */
export function decoderNetwork(weights: Safetensors, architecture: Architecture): Uint8Array {
  const layers = new Layers(weights);
  const heads = { num_heads: architecture.decoder_attention_heads };
  let state = 'tokens';
  for (const index of range(architecture.decoder_layers)) {
    const layer = `model.decoder.layers.${index}`;
    const memory = (kind: string): string[] => [`${kind} ${index} k`, `${kind} ${index} v`];
    state = attention(layers, state, `${layer}.self_attn`, (projected) =>
      layers.apply(
        'MultiHeadAttention',
        [...['q', 'k', 'v'].map(projected), '', '', 'mask', ...memory('before')],
        heads,
        memory('after'),
      ),
    );
    state = attention(layers, state, `${layer}.encoder_attn`, (projected) =>
      layers.apply('MultiHeadAttention', [projected('q'), ...memory('sound')], heads),
    );
    state = feedForward(layers, state, layer);
  }
  const normal = layers.normalised(state, 'model.decoder.layer_norm');
  layers.name(layers.linear(normal, 'model.decoder.embed_tokens'), 'scores');
  return layers.network(
    ['tokens', 'mask', ...memoryNames('sound', architecture), ...memoryNames('before', architecture)],
    ['scores', ...memoryNames('after', architecture)],
  );
}
