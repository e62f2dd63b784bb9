import type { Language } from '../text/language.ts';
import type { Flag } from './flags.ts';
import { blockOn } from './placeholders.ts';
import type { Gap } from '../pricing/quote.ts';
import { sayIn } from '../text/say.ts';

const MAX_NAMED = 6;

// In words, for the window and the command line alike.

export function describeGap(gap: Gap, language: Language): string {
  return sayIn(language)(`gaps.${gap.kind}`, gap);
}

export function describeFlag({ kind, text, index }: Flag, language: Language): string {
  const say = sayIn(language);
  const section = kind === 'missing' && blockOn(text);
  if (section) return say('flags.missing', { text: say(`proposal.placeholders.${section}`) });
  if (kind === 'glyphs') return say('flags.glyphs', { text: named(text.split(' ')) });
  return say(kind === 'private' && index === null ? 'flags.privateOutside' : `flags.${kind}`, { text });
}

/** With their numbers, since the screen shows them as boxes too. */
function named(characters: string[]): string {
  const names = characters
    .slice(0, MAX_NAMED)
    .map((one) => `${one} (U+${one.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`);
  return [...names, ...(characters.length > MAX_NAMED ? [`… (+${characters.length - MAX_NAMED})`] : [])].join(
    ', ',
  );
}
