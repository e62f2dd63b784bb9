import { speakerOf } from '../../../domain/text/speakers.ts';
import { languageSchema } from '../../../domain/text/language.ts';
import { capitalise, contentStems, fold } from '../../../domain/text/words.ts';

// A placeholder is numbered by its word's place among the brief's words. So the brief alone puts the names back,
// whichever were masked and however much later the answer comes.

const ADDRESS = String.raw`[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.)[^\s<>"')\]]*[\w/]`;
const PHONE = String.raw`\+\d[\d ().-]{7,18}\d|\(?\d{3,5}\)?(?:[ -]\d{2,4}){1,2}[ -]\d{2,4}(?<=[\d ()-]{11})`;
const WORD = new RegExp(String.raw`${ADDRESS}|${PHONE}|[\p{L}\p{N}]+`, 'gu');
const CONTACT = new RegExp(`^(?:${ADDRESS}|${PHONE})$`, 'u');
const PLACEHOLDER = /Name\d+/gi;
const OPENS_SENTENCE = /(?:^|[.?!:|¿¡…—–] ?|\n)[^\p{L}]{0,8}$/u;
const FULL_NAME = /^\p{L}+ \p{Lu}\p{Ll}/u;
/** A name on a line of its own, as under a letter. */
const SIGNATURE = /^(?:\p{Lu}\p{Ll}+ ?){1,3}$/gmu;

const ROLES = `client customer consultant interviewer interviewee speaker team owner manager developer
  cliente clienta consultor consultora entrevistador entrevistadora entrevistado entrevistada hablante equipo`;
const DATES = languageSchema.options.flatMap((language) =>
  (['month', 'weekday'] as const).flatMap((part) => {
    const { format } = new Intl.DateTimeFormat(language, { [part]: 'long' });
    return Array.from({ length: 12 }, (_, month) => format(new Date(2001, month, 1)));
  }),
);
const NEVER_NAMES = new Set([...ROLES.split(/\s+/), ...DATES].map(fold));

/**
 * What seems to name a person, a firm, a place or a product, and every address and phone number. `known` are names
 * from outside the brief, such as the client's.
 */
export function namesIn(brief: string, known: string[] = []): string[] {
  const words = [...brief.matchAll(WORD)];
  const written = new Set(words.map(([word]) => word));
  const isCommon = (word: string): boolean =>
    written.has(word.toLowerCase()) ||
    languageSchema.options.some((language) => contentStems(word, language).size === 0);
  const speakers = brief.split('\n').flatMap((line) => speakerOf(line)?.name.replace(/\(.*/, '') ?? []);
  const labels = [...Map.groupBy(speakers, String)].flatMap(([name, turns]) =>
    // "Budget: 5,000" reads like a turn, but a person speaks twice or has no common word for a name.
    wordsIn(name).filter((word) => turns.length > 1 || !isCommon(word)),
  );
  const signed = wordsIn(brief.match(SIGNATURE)?.join('\n') ?? '').filter((word) => !isCommon(word));
  const given = known.flatMap(wordsIn).map((word) => capitalise(word.toLowerCase()));
  const certain = new Set([...labels, ...signed, ...given, ...given.map((word) => word.toUpperCase())]);
  const opensSentence = (index: number): boolean =>
    OPENS_SENTENCE.test(brief.slice(Math.max(0, index - 12), index)) &&
    // A first name is known by the surname after it.
    !FULL_NAME.test(brief.slice(index, index + 40));
  const isName = ({ 0: word, index }: RegExpExecArray): boolean =>
    certain.has(word) || (/^\p{Lu}.*\p{Ll}{2}/u.test(word) && !isCommon(word) && !opensSentence(index));
  const names = words.filter((found) => CONTACT.test(found[0]) || (isName(found) && mayBeName(found[0])));
  return [...new Set(names.map(([word]) => word))];
}

/** Replaces each word of the names. One that is written with a capital is masked in capitals too, but not in lower case. */
export function mask(brief: string, names: string[]): string {
  const hidden = names.flatMap(wordsIn);
  const [exact, folded] = [new Set(hidden), new Set(hidden.map(fold))];
  const placeholders = placeholdersIn(brief);
  return brief.replace(WORD, (word) =>
    exact.has(word) || (folded.has(fold(word)) && /^\p{Lu}/u.test(word))
      ? (placeholders.get(word) ?? '')
      : word,
  );
}

/** Puts back the names in a text that was written from the masked brief. */
export function unmask(text: string, brief: string): string {
  const words = new Map(
    Array.from(placeholdersIn(brief), ([word, placeholder]) => [fold(placeholder), word]),
  );
  return text.replace(PLACEHOLDER, (found) => words.get(fold(found)) ?? found);
}

/** One for each word, and none that the brief uses itself. */
function placeholdersIn(brief: string): Map<string, string> {
  const words = new Set(wordsIn(brief));
  const taken = new Set([...words].map(fold));
  let number = 0;
  const next = (): string => (taken.has(`name${++number}`) ? next() : `Name${number}`);
  return new Map(Array.from(words, (word) => [word, next()]));
}

function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

function mayBeName(word: string): boolean {
  return /\p{L}{2}/u.test(word) && !NEVER_NAMES.has(fold(word));
}
