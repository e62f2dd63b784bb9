import { blockSchema } from '../../../domain/settings/library.ts';
import type { Database } from '../../database.ts';

/** In format 1 the firm's terms were a setting. They become the block that stands in for the standard terms. */
export function addLibrary(db: Database): void {
  db.exec(`
    -- The firm's blocks and templates, and its Word template, as JSON.
    CREATE TABLE library (
      kind TEXT NOT NULL,
      key TEXT NOT NULL,
      value TEXT NOT NULL,
      PRIMARY KEY (kind, key)
    ) STRICT;
  `);
  const stored = db.prepare<[], string>("SELECT value -> 'terms' FROM settings WHERE section = 'firm'");
  const text: unknown = JSON.parse(stored.pluck().get() ?? '{}');
  const terms = blockSchema.parse({ id: 'terms', kind: 'terms', usual: true, text });
  if ((terms.text.en + terms.text.es).trim())
    db.prepare("INSERT INTO library VALUES ('block', ?, ?)").run(terms.id, JSON.stringify(terms));
  db.exec("UPDATE settings SET value = json_remove(value, '$.terms') WHERE section = 'firm'");
}
