import type { LibraryBlock, WordTemplate } from '../domain/settings/library.ts';
import type { Database } from './database.ts';

interface Records {
  block: LibraryBlock;
  wordTemplate: WordTemplate;
}
export type LibraryKind = keyof Records;

/** A firm has one Word template. */
export const WORD_TEMPLATE_KEY = 'default';

export function readRecords<Kind extends LibraryKind>(db: Database, kind: Kind): Map<string, Records[Kind]> {
  const select = db.prepare<[string], [string, string]>('SELECT key, value FROM library WHERE kind = ?');
  return new Map(
    select
      .raw()
      .all(kind)
      .map(([key, value]) => [key, JSON.parse(value)]),
  );
}

/** By name, which is the order in which a proposal prints those of one kind. */
export function readLibrary(db: Database): LibraryBlock[] {
  const collator = new Intl.Collator('en', { numeric: true });
  return [...readRecords(db, 'block').values()].sort(
    (a, b) => collator.compare(a.name, b.name) || collator.compare(a.id, b.id),
  );
}

export function readWordTemplate(db: Database): WordTemplate | undefined {
  return readRecords(db, 'wordTemplate').get(WORD_TEMPLATE_KEY);
}

/** Null removes it. Call it inside `transact`. */
export function writeRecord<Kind extends LibraryKind>(
  db: Database,
  kind: Kind,
  key: string,
  value: Records[Kind] | null,
): void {
  if (value)
    db.prepare('INSERT OR REPLACE INTO library VALUES (?, ?, ?)').run(kind, key, JSON.stringify(value));
  else db.prepare('DELETE FROM library WHERE kind = ? AND key = ?').run(kind, key);
}
