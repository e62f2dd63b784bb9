import type { Choices, LibraryBlock } from '../../settings/library.ts';
import { FULL_TEMPLATE, SHIPPED } from './shipped.ts';

/** What an estimate can choose from. The firm's version of a block beats the estimate's copy, and that the shipped one. */
export function available(library: readonly LibraryBlock[], choices: Choices = {}): LibraryBlock[] {
  // Only the firm's own library can say that a block is usual, or cleared.
  const copies = Object.values(choices).flatMap((copy) =>
    copy ? { ...copy, usual: false, cleared: false } : [],
  );
  const byId = new Map([...SHIPPED, ...library].map((block) => [block.id, block]));
  for (const copy of copies) if (!library.some(({ id }) => id === copy.id)) byId.set(copy.id, copy);
  return [...byId.values()];
}

/** Without the template. */
export function chosenBlocks(library: readonly LibraryBlock[], choices: Choices = {}): LibraryBlock[] {
  return available(library, choices).filter(
    ({ id, kind, usual }) => kind !== 'template' && (choices[id] ?? usual),
  );
}

export function chosenTemplate(library: readonly LibraryBlock[], choices: Choices = {}): LibraryBlock {
  const templates = available(library, choices).filter(({ kind }) => kind === 'template');
  return templates.find(({ id }) => choices[id]) ?? templates[0] ?? FULL_TEMPLATE;
}

/** A new estimate holds on to the template that is usual now, for its text may be edited from then on. */
export function firstChoices(library: readonly LibraryBlock[]): Choices {
  const usual = library.find(({ kind, usual }) => kind === 'template' && usual);
  return usual ? { [usual.id]: usual } : {};
}

/** With a copy of each of the firm's blocks that it prints, for a laptop that may not have them. */
export function withCopies(library: readonly LibraryBlock[], choices: Choices = {}): Choices {
  const used = [chosenTemplate(library, choices), ...chosenBlocks(library, choices)];
  const own = used.filter((block) => library.includes(block));
  return { ...choices, ...Object.fromEntries(own.map((block) => [block.id, block])) };
}
