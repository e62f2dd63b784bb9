import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { Safetensors } from '../../../graph/engines/speech/safetensors.ts';
import { melFilters } from '../../../graph/engines/speech/spectrum.ts';
import { THREADS } from '../../../graph/engines/speech/whisper.ts';
import { condaProgram } from '../../support/models/conda.ts';

/** From the names of Hugging Face's weights to OpenAI's, in this order. */
const RENAMED = [
  ['model.', ''],
  ['coder.layer_norm', 'coder.ln'],
  ['encoder.ln', 'encoder.ln_post'],
  ['layers', 'blocks'],
  ['self_attn', 'attn'],
  ['encoder_attn', 'cross_attn'],
  ['final_layer_norm', 'mlp_ln'],
  ['_layer_norm', '_ln'],
  ['q_proj', 'query'],
  ['k_proj', 'key'],
  ['v_proj', 'value'],
  ['out_proj', 'out'],
  ['fc1', 'mlp.0'],
  ['fc2', 'mlp.2'],
  ['embed_positions.weight', 'positional_embedding'],
  ['embed_tokens', 'token_embedding'],
];

/** Writes the model in whisper.cpp's format, in half precision as its own downloads are. */
export function convert(dir: string, target: string) {
  const json = (name: string) => JSON.parse(readFileSync(join(dir, name), 'utf8'));
  const write = (...parts) => parts.forEach((part) => appendFileSync(target, part));
  const integers = (...values: number[]) => Int32Array.from(values);
  const {
    vocab_size,
    d_model,
    num_mel_bins,
    encoder_layers: layers,
    encoder_attention_heads: heads,
  } = json('config.json');
  write(
    integers(
      0x67676d6c,
      vocab_size,
      1500,
      d_model,
      heads,
      layers,
      448,
      d_model,
      heads,
      layers,
      num_mel_bins,
      1,
    ),
  );
  write(integers(num_mel_bins, 201), Float32Array.from(melFilters(num_mel_bins, 400).flat()));

  // The tokenizer writes a byte that cannot be printed as a character from 256 on.
  const unprintable = [...range(33), ...range(127, 161), 173];
  const tokens = Object.entries<number>(json('tokenizer.json').model.vocab)
    .sort(([, one], [, other]) => one - other)
    .map(([token]) =>
      Buffer.from([...token].map((char) => unprintable[char.charCodeAt(0) - 256] ?? char.charCodeAt(0))),
    );
  write(
    integers(tokens.length),
    Buffer.concat(tokens.flatMap((token) => [Buffer.from(integers(token.length).buffer), token])),
  );

  const weights = new Safetensors(join(dir, 'model.safetensors'));
  for (const stored of weights.names) {
    const name = RENAMED.reduce((text, [from, to]) => text.replace(from, to), stored);
    const shape = /conv\d.bias/.test(name) ? [d_model, 1] : weights.shape(stored);
    const isHalf = shape.length > 1 && name.endsWith('.weight');
    const values = weights.read(stored);
    write(integers(shape.length, name.length, Number(isHalf), ...shape.toReversed()), name);
    write(isHalf ? Buffer.from(new Float16Array(values).buffer) : values);
  }
}

/** Greedy and on as many threads, as Precedent is. The times include its loading of the model. */
export function whisperCpp(model: string, wav: string, language: string) {
  const program = condaProgram('whisper.cpp', '1.8.3', 'whisper-cli');
  const command = [
    program,
    '-m',
    model,
    '-f',
    wav,
    '-l',
    language,
    ...`-t ${THREADS} -bs 1 -bo 1 -nf -nt -np`.split(' '),
  ];
  const { stdout, stderr } = spawnSync('bash', ['-c', 'TIMEFORMAT="%R %U %S"; time "$@"', '-', ...command], {
    encoding: 'utf8',
    // A thread that spins would count as work.
    env: { ...process.env, OMP_WAIT_POLICY: 'passive' },
  });
  const [passed, user, system] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  if (!stdout.trim()) throw new Error(stderr);
  return { heard: stdout, ms: 1000 * passed, processorMs: 1000 * (user + system) };
}
