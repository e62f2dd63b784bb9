import { FEATURES } from '../text/catalogue.ts';
import { languageSchema } from '../text/language.ts';
import type { Task } from './scope.ts';

const USUAL = new Map(
  FEATURES.flatMap(({ name, description }) =>
    description ? languageSchema.options.map((language) => [name[language], description[language]]) : [],
  ),
);

/** What a client reads under the line. The usual words for inferred work are not stored, so they sway no estimate. */
export function descriptionOf({ title, description, origin }: Task): string {
  return description || (origin === 'inferred' && USUAL.get(title)) || '';
}
