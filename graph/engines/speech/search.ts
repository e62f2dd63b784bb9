import { greatest, sort } from 'd3-array';
import type { Choice } from './tokens.ts';

/** With the hints, within the 448 that the model was trained on. */
const MAX_TOKENS = 320;
/** A wording is given up once it is about twenty times less likely than the best. So clear speech has only one. */
const BEHIND = 3;

interface Wording<State> {
  written: number[];
  /** The sums of its choices' figures. */
  rank: number;
  likelihood: number;
  /** The model's. It lacks the last token until `advance` has read that. */
  state: State;
}

export interface Model<State> {
  /** Reads the last token of each wording, all in one step. */
  advance(wordings: Wording<State>[]): Promise<Wording<State>[]>;
  choices(wording: Wording<State>, count: number): Choice[];
  end: number;
}

/** A beam search: where the model is unsure of a word, the words after it decide. */
export async function likeliestWording<State>(
  start: State,
  model: Model<State>,
  width: number,
): Promise<Wording<State>> {
  const blank: Wording<State> = { written: [], rank: 0, likelihood: 0, state: start };
  const finished: Wording<State>[] = [];
  for (let open = [blank]; open.length > 0;) {
    const longer = open.flatMap((wording) =>
      model.choices(wording, width).map(({ token, rank, likelihood }) => ({
        written: [...wording.written, token],
        rank: wording.rank + rank,
        likelihood: wording.likelihood + likelihood,
        state: wording.state,
      })),
    );
    const ranked = sort(longer, ({ rank }) => -rank).slice(0, width);
    const kept = ranked.filter(({ rank }) => rank >= (ranked[0]?.rank ?? 0) - BEHIND);
    finished.push(
      ...kept.filter(({ written }) => written.at(-1) === model.end || written.length === MAX_TOKENS),
    );
    const unfinished = kept.filter((wording) => !finished.includes(wording));
    open = unfinished.length > 0 && finished.length < width ? await model.advance(unfinished) : [];
  }
  return greatest(finished, ({ rank, written }) => rank / written.length) ?? blank;
}
