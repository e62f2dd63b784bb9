import { documentLanguage } from '../../estimate/estimate.ts';
import type { Run } from '../../estimate/run.ts';
import { textIn, type Form, type LibraryBlock } from '../../settings/library.ts';
import type { Language } from '../../text/language.ts';
import { blockOn } from '../placeholders.ts';
import { standardProse } from '../standard-prose.ts';
import { addendumText, proseIn } from '../text.ts';
import { chosenTemplate } from './chosen.ts';

/** The main deliverables, with the words that announce them. */
const HIGHLIGHTS = /(^.*:\n\n)?^\{\{highlights\}\}\n*/m;

/** The person's text, or else the template's. */
export function textOf(run: Run, library: readonly LibraryBlock[]): string {
  const language = documentLanguage(run);
  const { edited } = run.proposal;
  if (run.changeOrder) return edited ?? addendumText(language);
  const template = chosenTemplate(library, run.blocks);
  return withDraft(edited ?? textIn(template, language), run, template.form, language);
}

export function draftedText(run: Run, template: LibraryBlock, language: Language): string {
  return withDraft(textIn(template, language), run, template.form, language);
}

/** Puts the agent's prose, or else the standard one, where the text asks for it. */
function withDraft(text: string, { proposal, scope }: Run, form: Form, language: Language): string {
  const { summary, approach } = proseIn(proposal.drafted ?? '') ?? standardProse(scope, language);
  // A letter's scope follows on the same page.
  const prose = { summary: form === 'letter' ? summary.replace(HIGHLIGHTS, '').trim() : summary, approach };
  return text.replace(/^.+$/gm, (line) => {
    const name = blockOn(line);
    return name === 'summary' || name === 'approach' ? prose[name] : line;
  });
}
