import type { Save } from '../../estimate/change.ts';
import type { Run } from '../../estimate/run.ts';
import { blockSchema, textIn, type LibraryBlock } from '../../settings/library.ts';
import { languageSchema } from '../../text/language.ts';
import { picturesIn } from '../../text/pictures.ts';
import { documentLanguage, draftedText, textOf } from './draft.ts';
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

/** The proposal's text as a template. The summary speaks of one client, so each proposal gets its own draft there. */
export function templateFrom(run: Run, library: Library, name: string): LibraryBlock {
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
  const text = joined(sections);
  return blockSchema.parse({
    id: crypto.randomUUID(),
    kind: 'template',
    name,
    form: template.form,
    text: { [language]: text },
    pictures: picturesIn(text, { ...template.pictures, ...run.pictures }),
  });
}
