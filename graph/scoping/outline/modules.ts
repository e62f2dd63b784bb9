import type { Language } from '../../domain/text/language.ts';
import { capitalise, isContent, wordsOf } from '../../domain/text/words.ts';
import { hasCue, type Cue } from '../cues.ts';
import { withoutAsides, withoutTags } from '../wording.ts';
import type { Block } from './blocks.ts';
import { bareHeading, partNamed } from './parts.ts';

const MAX_AREA_WORDS = 6;
const OF_THE_DOCUMENT: Cue[] = ['summaryHeading', 'meetingHeading', 'documentTitle', 'wish', 'couldHave'];

/** The area of the product that a heading or a label names. It is blank for a part of the document, and for a sentence. */
export function areaNamedBy(label: string, language: Language): string {
  const name = withoutTags(withoutAsides(bareHeading(label)))
    .replace(/^\p{L}+ \d+ *[-–—:.] */u, '')
    .trim();
  const words = wordsOf(name, language);
  const [first, last] = [words[0], words.at(-1)];
  const isName =
    !!first &&
    !!last &&
    name.split(' ').length <= MAX_AREA_WORDS &&
    !hasCue(first.plain, language)('notInTitle') &&
    !hasCue(` ${first.plain}`, language)('joinsPhrases') &&
    isContent(last, language) &&
    !/\?$/.test(name);
  const isOfDocument =
    hasCue(name, language)(...OF_THE_DOCUMENT) ||
    (!!partNamed(name, language) && (name.includes(' ') || !hasCue(name, language)('mayBeTermsHeading')));
  return isName && !isOfDocument ? capitalise(name) : '';
}

/** The nearest heading that names an area, or else the label that opens the list. */
export function moduleOf({ kind, leadIn, headings }: Block, language: Language): string {
  const labels = [...headings.toReversed(), kind === 'item' && leadIn.endsWith(':') ? leadIn : ''];
  return labels.map((label) => areaNamedBy(label, language)).find(Boolean) ?? '';
}
