import type { Language } from '../../../domain/language.ts';
import { STANDARD_PROSE, type Prose } from '../../../domain/proposal-text.ts';

export function builtInProse(language: Language): Prose {
  return STANDARD_PROSE[language];
}
