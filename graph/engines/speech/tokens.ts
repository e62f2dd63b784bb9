import { sort } from 'd3-array';

/** As in the model's `generation_config.json`. */
export interface SpecialTokens {
  eos_token_id: number;
  decoder_start_token_id: number;
  prev_sot_token_id: number;
  /** The token for no speech comes just before it, and those for times after it. */
  no_timestamps_token_id: number;
  lang_to_id: Record<string, number>;
  task_to_id: { transcribe: number };
  suppress_tokens: number[];
}

export const TIMES_PER_SECOND = 50;
/** Words are looping once they come a third time in a row, over at least this many tokens. */
const SHORTEST_LOOP = 12;
const NEGLIGIBLE = -18;

/** A token that may come next. Its figures are logarithms of chances. */
export interface Choice {
  token: number;
  likelihood: number;
  /** The same, except that a time counts for all times: their chance is spread over many tokens. */
  rank: number;
}

/** The logarithm of the sum of the chances from `start` to `end`. */
export function logSum(scores: Float32Array, start = 0, end = scores.length): number {
  const top = scores[best(scores, start, end)] ?? -Infinity;
  let sum = 0;
  for (let at = start; at < end; at++) {
    const behind = (scores[at] ?? 0) - top;
    if (behind > NEGLIGIBLE) sum += Math.exp(behind);
  }
  return top === -Infinity ? top : top + Math.log(sum);
}

function best(scores: Float32Array, start: number, end: number): number {
  let found = start;
  for (let at = start; at < end; at++) if ((scores[at] ?? 0) > (scores[found] ?? 0)) found = at;
  return found;
}

/** The tokens with which the words would go on looping. */
function looping(words: number[]): number[] {
  const tokens: number[] = [];
  for (let period = 1; period * 2 <= words.length; period++) {
    const length = Math.max(2 * period, SHORTEST_LOOP);
    const tail = words.slice(-length);
    if (tail.length === length && tail.slice(period).every((token, at) => token === tail[at]))
      tokens.push(tail.at(-period) ?? 0);
  }
  return tokens;
}

/**
 * Up to `count` likeliest tokens that may follow those `written`, which run: a time, words, a time, and so on again.
 * Times go forward, and stay within the `seconds` of sound. It overwrites the scores.
 */
export function nextTokens(
  scores: Float32Array,
  written: number[],
  seconds: number,
  special: SpecialTokens,
  count: number,
): Choice[] {
  const [end, firstTime] = [special.eos_token_id, special.no_timestamps_token_id + 1];
  const forbid = (from: number, to = from + 1): unknown => scores.fill(-Infinity, from, to);
  const times = written.filter((token) => token >= firstTime);
  const isOpen = times.length % 2 === 1;

  forbid(end + 1, (times.at(-1) ?? firstTime) + Number(isOpen));
  forbid(firstTime + Math.ceil(seconds * TIMES_PER_SECOND) + 1, scores.length);
  for (const token of [...special.suppress_tokens, ...looping(written.filter((token) => token < end))])
    forbid(token);
  if (!isOpen) forbid(0, end);
  else if ((written.at(-1) ?? 0) >= firstTime) forbid(firstTime, scores.length);
  // Words at the very start would be passed over in silence.
  if (written.length === 0) {
    forbid(end);
    forbid(firstTime + TIMES_PER_SECOND + 1, scores.length);
  }

  const total = logSum(scores);
  const choice = (token: number, rank = scores[token] ?? 0): Choice => ({
    token,
    likelihood: (scores[token] ?? 0) - total,
    rank: rank - total,
  });
  const choices = [choice(best(scores, firstTime, scores.length), logSum(scores, firstTime))];
  while (choices.length <= count) {
    const word = best(scores, 0, end + 1);
    choices.push(choice(word));
    forbid(word);
  }
  // Between sentences only the likeliest, or ending early would always be a rival.
  return sort(choices, ({ rank }) => -rank).slice(0, isOpen ? count : 1);
}
