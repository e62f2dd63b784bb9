import type { Database } from '../../database.ts';

/** The words of each estimate's lines, for the search across estimates. */
export function addEstimateWords(db: Database): void {
  db.exec(`
    CREATE TABLE estimate_words (
      estimate_id TEXT PRIMARY KEY REFERENCES estimates ON DELETE CASCADE,
      words TEXT NOT NULL
    ) STRICT;
  `);
}
