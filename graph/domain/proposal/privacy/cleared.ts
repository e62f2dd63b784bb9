import type { LibraryBlock } from '../../settings/library.ts';
import type { PrivateNames } from './private-names.ts';

/** A template's words become a proposal's own, and terms serve every client, so neither can be cleared. */
export function canBeCleared({ kind }: LibraryBlock): boolean {
  return kind !== 'template' && kind !== 'terms';
}

/** A past client may be named only in a block that the firm has cleared. A case study's client is a past client. */
export function withLibrary(names: PrivateNames, library: readonly LibraryBlock[]): PrivateNames {
  return {
    ...names,
    clients: [...names.clients, ...library.flatMap(({ client }) => client.trim() || [])],
    clearedIds: library.filter((block) => block.cleared && canBeCleared(block)).map(({ id }) => id),
  };
}
