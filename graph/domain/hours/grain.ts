import { mean } from 'd3-array';
import { z } from 'zod';
import words from '../../../resources/reference/ticket-words.json' with { type: 'json' };
import type { Task } from '../scope/scope.ts';
import type { Localised } from '../text/language.ts';
import { keyWords, namedFeatures } from '../text/title-words.ts';
import { fold, tokensOf } from '../text/words.ts';

/** What the lines of an estimate are: things that a client asks for, or the steps that a team takes. */
export const grainSchema = z.enum(['features', 'tickets']);
export type Grain = z.infer<typeof grainSchema>;

const setOf = ({ en, es }: Localised): Set<string> => new Set(fold(`${en} ${es}`).split(' '));
const [UPKEEP, VERBS, PARTS] = [setOf(words.upkeep), setOf(words.verbs), setOf(words.parts)];

/** An identifier, a call, an annotation, a version or a date. */
const CODE = /\p{Ll}{2}\p{Lu}\p{Ll}+\p{Lu}|\b\p{Ll}{2,}\p{Lu}|\w_\w|\(\)|[@<]\w|\d[./-]\d|\d{3}/u;
const MAX_TITLE_LENGTH = 300;
const MAX_FEATURE_WORDS = 6;
/** A title is about a catalogue feature when this share of its words names it. */
export const NAMING_SHARE = 0.5;
/** So many titles, from all over it, tell as much as a longer list. */
const TITLES_READ = 200;

/** Whether a word says what is done to a feature, and not which feature it is. */
export function isWorkWord(plain: string): boolean {
  return UPKEEP.has(plain) || VERBS.has(plain) || PARTS.has(plain);
}

/** Whether a title is about mending or tidying what exists. */
export function isUpkeep(title: string): boolean {
  return tokensOf(title.slice(0, MAX_TITLE_LENGTH)).some(({ plain }) => UPKEEP.has(plain));
}

/** Lines drafted from a client's words are features. A list is judged by how its titles are worded. */
export function grainOf(tasks: readonly (Pick<Task, 'title'> & Partial<Pick<Task, 'origin'>>)[]): Grain {
  if (tasks.some(({ origin = 'listed' }) => origin !== 'listed')) return 'features';
  const step = Math.ceil(tasks.length / TITLES_READ);
  const votes = tasks.filter((_, at) => at % step === 0).map(({ title }) => voteOf(title));
  return (mean(votes) ?? 0) < 0 ? 'tickets' : 'features';
}

/** From -1.5, worded as a ticket, to 1, the name of a common feature. */
export function voteOf(title: string): number {
  const key = keyWords(title);
  const { features, coverage } = namedFeatures(title);
  if (coverage === 1) return 1;
  if (isUpkeep(title) || CODE.test(title.slice(0, MAX_TITLE_LENGTH))) return -1.5;
  if (coverage >= NAMING_SHARE) return 1;
  const isSentence = key.length > MAX_FEATURE_WORDS || VERBS.has(key[0] ?? '');
  return (features.length > 0 ? 0.5 : 0) - (isSentence ? 0.5 : 0);
}
