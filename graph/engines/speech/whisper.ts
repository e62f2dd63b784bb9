import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { greatest, range } from 'd3-array';
import type { InferenceSession } from 'onnxruntime-node';
import { SAMPLE_RATE, type Segment } from '../../domain/recording/recording.ts';
import { loadOnnx } from '../onnx.ts';
import { isAstray } from './astray.ts';
import { decoderNetwork, encoderNetwork, memoryNames, type Architecture } from './network.ts';
import { Safetensors } from './safetensors.ts';
import { likeliestWording, type Model } from './search.ts';
import { FRAMES, spectrumOf } from './spectrum.ts';
import { logSum, nextTokens, TIMES_PER_SECOND, type SpecialTokens } from './tokens.ts';

const WORDINGS = 3;
const MAX_HINT_TOKENS = 100;
/** In natural logarithms of the odds: a head start for the app's languages, and for the one spoken so far. */
const FAVOUR = { own: 4, sofar: 3 };

/** Added to the attention that a token pays to a later one, or to one of a rival wording. */
const UNSEEN = -1e4;

export const THREADS = Math.min(8, Math.max(2, availableParallelism() >> 1));

const OPTIONS = {
  intraOpNumThreads: THREADS,
  enableMemPattern: false,
  // A thread that spins would starve the window.
  extra: { session: { intra_op: { allow_spinning: '0' } } },
};

/** A text as the decoder has read it: the places of its tokens in the memory, and the scores of the next. */
interface Read {
  places: number[];
  scores: Float32Array;
}

/** A token to read, and the places of those before it. */
type Addition = [token: number, places: number[]];

export interface Context {
  /** Names that may be said. */
  hints: string[];
  /** The code of the language spoken so far, if any. */
  language: string | null;
  /** The person has named the language. */
  isCertain: boolean;
}

export interface Heard {
  /** The last has no end if the model broke off in it. */
  segments: (Omit<Segment, 'end'> & { end: number | null })[];
  language: string | null;
}

/** Hears up to 30 seconds. Gives no segments for a sound that is not speech, or once it is stopped. */
export type Whisper = (samples: Float32Array, context: Context, isStopped?: () => boolean) => Promise<Heard>;

export async function loadWhisper(dir: string): Promise<Whisper> {
  const json = async <T>(name: string): Promise<T> => JSON.parse(await readFile(join(dir, name), 'utf8'));
  const architecture = await json<Architecture>('config.json');
  const special = await json<SpecialTokens>('generation_config.json');
  if (!special.lang_to_id) throw new Error('it is not a multilingual Whisper');
  const tokenizer = new Tokenizer(await json('tokenizer.json'), {});
  const { InferenceSession, Tensor } = await loadOnnx();
  const weights = new Safetensors(join(dir, 'model.safetensors'));
  const encoder = await InferenceSession.create(encoderNetwork(weights, architecture), OPTIONS);
  const decoder = await InferenceSession.create(decoderNetwork(weights, architecture), OPTIONS);
  const { d_model: width, num_mel_bins: bands, decoder_attention_heads: heads } = architecture;
  const spectrum = spectrumOf(bands);
  const positions = weights.read('model.decoder.embed_positions.weight');
  const firstTime = special.no_timestamps_token_id + 1;

  /** Starts a memory. The function that it gives reads tokens into the next places of it. */
  function reader(sound: InferenceSession.FeedsType): (additions: Addition[]) => Promise<Read[]> {
    const [before, after] = [memoryNames('before', architecture), memoryNames('after', architecture)];
    const nothing = new Tensor(new Float32Array(), [1, heads, 0, width / heads]);
    let last: InferenceSession.ReturnType = {};
    let length = 0;
    return async (additions) => {
      const count = additions.length;
      const texts = additions.map(([, places]) => [...places, length++]);
      const mask = new Float32Array(count * length).fill(UNSEEN);
      for (const [row, places] of texts.entries()) for (const place of places) mask[row * length + place] = 0;
      const embedded = additions.flatMap(([token, places]) => [
        ...weights
          .read('model.decoder.embed_tokens.weight', token, 1)
          .map((value, at) => value + (positions[places.length * width + at] ?? 0)),
      ]);
      last = await decoder.run({
        ...sound,
        ...Object.fromEntries(before.map((name, at) => [name, last[after[at] ?? ''] ?? nothing])),
        tokens: new Tensor(Float32Array.from(embedded), [1, count, width]),
        mask: new Tensor(mask, [1, 1, count, length]),
      });
      const scores = last.scores?.data as Float32Array;
      const size = scores.length / count;
      return texts.map((places, row) => ({ places, scores: scores.subarray(row * size, (row + 1) * size) }));
    };
  }

  function languageIn(scores: Float32Array, { language, isCertain }: Context): [string, number] {
    const favoured = ([code, token]: [string, number]): number =>
      (scores[token] ?? 0) +
      (code === 'en' || code === 'es' ? FAVOUR.own : 0) +
      (code !== language ? 0 : isCertain ? Infinity : FAVOUR.sofar);
    const all = Object.entries(special.lang_to_id).map(([name, token]): [string, number] => [
      name.slice(2, -2),
      token,
    ]);
    return greatest(all, favoured) ?? ['en', 0];
  }

  function hinted(hints: string[]): number[] {
    if (hints.length === 0) return [];
    const { ids } = tokenizer.encode(` ${hints.join(', ')}.`, { add_special_tokens: false });
    return [
      special.prev_sot_token_id,
      ...ids.filter((id) => id < special.eos_token_id).slice(0, MAX_HINT_TOKENS),
    ];
  }

  function segmentsOf(written: number[]): Heard['segments'] {
    const marks = written.flatMap((token, at) =>
      token >= firstTime ? { at, time: (token - firstTime) / TIMES_PER_SECOND } : [],
    );
    return marks.flatMap(({ at, time }, index) => {
      const closing = marks[index + 1];
      const words = written.slice(at + 1, closing?.at);
      if (words.length === 0) return [];
      const text = tokenizer.decode(words, { clean_up_tokenization_spaces: false }).trim();
      return { start: time, end: closing?.time ?? null, text };
    });
  }

  return async (samples, context, isStopped = () => false) => {
    const silence = { segments: [], language: context.language };
    const sound = await encoder.run({ spectrum: new Tensor(spectrum(samples), [1, bands, FRAMES]) });
    const [{ scores: opening }] = (await reader(sound)([[special.decoder_start_token_id, []]])) as [Read];
    const noSpeech = Math.exp((opening[special.no_timestamps_token_id - 1] ?? 0) - logSum(opening));
    const [language, languageToken] = languageIn(opening, context);

    const prompt = [
      ...hinted(context.hints),
      special.decoder_start_token_id,
      languageToken,
      special.task_to_id.transcribe,
    ];
    async function write(wordings: number): Promise<{ segments: Heard['segments']; sureness: number }> {
      const read = reader(sound);
      const start = (await read(prompt.map((token, at) => [token, range(at)]))).at(-1) as Read;
      const model: Model<Read> = {
        end: special.eos_token_id,
        choices: ({ state, written }, count) =>
          isStopped() ? [] : nextTokens(state.scores, written, samples.length / SAMPLE_RATE, special, count),
        async advance(open) {
          const states = await read(open.map(({ written, state }) => [written.at(-1) ?? 0, state.places]));
          return open.map((wording, at) => ({ ...wording, state: states[at] as Read }));
        },
      };
      const { written, likelihood } = await likeliestWording(start, model, wordings);
      const segments = segmentsOf(written.filter((token) => token !== model.end));
      return { segments, sureness: likelihood / written.length };
    }

    // A search can favour a text that repeats itself, since each repeat is likely.
    const searched = await write(WORDINGS);
    const { segments, sureness } = isAstray(searched.segments) ? await write(1) : searched;
    // Whisper writes something for any noise. It is speech if the model says so, or is sure of the words.
    const isNoise = noSpeech > 0.6 && sureness < -0.5;
    return isNoise || isStopped() ? silence : { segments, language };
  };
}
