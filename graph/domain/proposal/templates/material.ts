import { documentLanguage } from '../../estimate/estimate.ts';
import type { Run } from '../../estimate/run.ts';
import { textIn, type LibraryBlock } from '../../settings/library.ts';
import { picturesIn } from '../../text/pictures.ts';
import { sayIn } from '../../text/say.ts';
import type { Proposal } from '../revision.ts';
import { chosenBlocks, chosenTemplate } from './chosen.ts';
import { textOf } from './draft.ts';
import { placeholdersIn } from './sections.ts';

type Material = Pick<Proposal, 'text' | 'terms' | 'blocks' | 'pictures' | 'form'>;

/** The chosen blocks that the text has a place for. A change order has none. */
export function printedBlocks(run: Run, library: readonly LibraryBlock[]): LibraryBlock[] {
  const placed: string[] = run.changeOrder ? [] : placeholdersIn(textOf(run, library));
  return chosenBlocks(library, run.blocks).filter(({ kind }) => placed.includes(kind));
}

/** The text, with a copy of all that it takes from the library. */
export function materialOf(run: Run, library: readonly LibraryBlock[]): Material {
  const language = documentLanguage(run);
  const text = textOf(run, library);
  const template = chosenTemplate(library, run.blocks);
  const printed = printedBlocks(run, library);
  const worded = printed
    .map((block) => ({ ...block, text: textIn(block, language) }))
    .filter(({ text }) => text);
  const blocks = worded.flatMap(({ id, kind, text }) =>
    kind === 'terms' || kind === 'template' ? [] : { id, kind, text },
  );
  const terms = worded.flatMap(({ kind, text }) => (kind === 'terms' ? text : [])).join('\n\n');
  const pictures = Object.fromEntries(
    [{ text, pictures: { ...template.pictures, ...run.pictures } }, ...worded].flatMap((some) =>
      Object.entries(picturesIn(some.text, some.pictures)),
    ),
  );
  return {
    text,
    terms: run.changeOrder ? sayIn(language)('addendum.terms') : terms,
    ...(blocks.length > 0 && { blocks }),
    ...(Object.keys(pictures).length > 0 && { pictures }),
    form: run.changeOrder ? 'letter' : template.form,
  };
}
