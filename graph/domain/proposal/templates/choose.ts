import type { Save } from '../../estimate/change.ts';
import { documentLanguage } from '../../estimate/estimate.ts';
import type { Run } from '../../estimate/run.ts';
import { blockSchema, textIn, type LibraryBlock } from '../../settings/library.ts';
import { languageSchema } from '../../text/language.ts';
import { picturesIn, withoutPictures, type RichText } from '../../text/pictures.ts';
import { draftedText, textOf } from './draft.ts';
import { chosenTemplate } from './chosen.ts';
import { carryEdits, corresponds, joined, readsTheSame, sectionsOf, withSection } from './sections.ts';
import { FULL_TEMPLATE } from './shipped.ts';

type Library = readonly LibraryBlock[];

export function chooseTemplate(run: Run, library: Library, template: LibraryBlock): Save {
  const before = chosenTemplate(library, run.blocks);
  const others = Object.entries(run.blocks).filter(([, copy]) => !copy || copy.kind !== 'template');
  const blocks = { ...Object.fromEntries(others), [template.id]: template };
  const { edited } = run.proposal;
  if (edited === null) return { blocks };
  const bases = languageSchema.options.map((language) => draftedText(run, before, language));
  const proposal = carryEdits(edited, bases, draftedText(run, template, documentLanguage(run)));
  return {
    blocks,
    proposal,
    pictures: { ...run.pictures, ...picturesIn(proposal, { ...before.pictures, ...template.pictures }) },
  };
}

/** A block that is added brings its section, where the text has none for it. */
export function chooseBlock(run: Run, library: Library, block: LibraryBlock, wanted: boolean): Save {
  const blocks = { ...run.blocks, [block.id]: wanted && block };
  if (!wanted || block.kind === 'template') return { blocks };
  const text = textOf(run, library);
  const proposal = withSection(text, block.kind, textIn(FULL_TEMPLATE, documentLanguage(run)));
  if (proposal === text) return { blocks };
  const { pictures } = chosenTemplate(library, run.blocks);
  return { blocks, proposal, pictures: { ...run.pictures, ...picturesIn(proposal, pictures) } };
}

/**
 * The proposal's text for any client. The summary speaks of one, so each proposal gets its own draft there. A picture
 * cannot be searched for their name, so only the template's own stay.
 */
export function reusableText(run: Run, library: Library): RichText {
  const template = chosenTemplate(library, run.blocks);
  const language = documentLanguage(run);
  const originals = sectionsOf(textIn(template, language));
  const draftOf = (section: string): string =>
    draftedText(run, { ...template, text: { en: section, es: section } }, language).trim();
  const sections = sectionsOf(textOf(run, library)).map(
    (section) =>
      originals.find(
        (original) =>
          readsTheSame(draftOf(original), section) ||
          (original.includes('{{summary}}') && corresponds(original, section)),
      ) ?? section,
  );
  const text = withoutPictures(joined(sections), template.pictures);
  return { text, pictures: picturesIn(text, template.pictures) };
}

export function templateFrom(run: Run, library: Library, name: string): LibraryBlock {
  const { text, pictures } = reusableText(run, library);
  return blockSchema.parse({
    id: crypto.randomUUID(),
    kind: 'template',
    name,
    form: chosenTemplate(library, run.blocks).form,
    text: { [documentLanguage(run)]: text },
    pictures,
  });
}
