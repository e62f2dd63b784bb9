import { INSIDE_WORDS } from './inside-words.ts';
import { distinctiveWords, formsOf, isPartOf, keyOf, wordsIn, type Form } from './names.ts';

export interface PrivateNames {
  projects: string[];
  clients: string[];
  /** The keys of the names and inside words that the client brought up. */
  raised?: string[];
  /** The library's blocks in which these names may stand. */
  clearedIds?: string[];
}

interface Own {
  title: string;
  client: string;
  firm: string;
}

/**
 * The forms of past projects and other clients that a proposal must not hold. A name passes when it is this client's
 * or this firm's own, or when the client brought it up. The title excuses no name, for a title can be copied too: only
 * the estimate itself, once it is in the history, and a project that is named in ordinary words.
 */
export function privateForms({ projects, clients, raised = [] }: PrivateNames, own: Own): Form[] {
  const [title, client, firm] = [keyOf(own.title), keyOf(own.client), keyOf(own.firm)];
  const isThisProject = (name: string): boolean =>
    keyOf(name) === title || (isPartOf(keyOf(name), title) && distinctiveWords(name).length === 0);
  const isOwn = (key: string): boolean => [client, firm].some((name) => isPartOf(key, name));
  return [...projects.filter((name) => !isThisProject(name)), ...clients]
    .filter((name) => !isOwn(keyOf(name)) && !raised.includes(keyOf(name)))
    .flatMap((name) => formsOf(name).filter(({ key }) => !(key === keyOf(name) && isPartOf(client, key))))
    .filter(({ key }) => !isOwn(key) && !raised.includes(key));
}

/** The inside words, but for those that `texts` use in a sense of their own, as in a migration from Oracle. */
export function insideForms(texts: readonly string[]): Form[] {
  const used = wordsIn(texts.join('\n')).join(' ');
  return INSIDE_WORDS.map((word) => ({
    key: wordsIn(word).join(' '),
    needsCapital: /^\p{Lu}\p{Ll}/u.test(word),
  })).filter(({ key }) => !isPartOf(key, used));
}
