import type { Guess } from '../../domain/team/status.ts';
import type { Database } from '../../storage/database.ts';
import type { Doubt } from './derive.ts';

// Files that were imported apart meet where nobody can be asked. What was assumed is kept, so that it can be shown.

const SECTION = 'guesses';

/** Called inside `transact`. What format 1 held comes from no file that could be named. */
export function writeGuesses(db: Database, doubts: readonly Doubt[]): void {
  const guesses = new Map(
    doubts
      .filter(({ earlier }) => earlier.tool !== null)
      .map(({ source, earlier, guess }): [string, Guess] => [
        `${earlier.id}|${source.id}`,
        { files: [earlier.name, source.name], versions: guess },
      ]),
  );
  db.prepare('DELETE FROM settings WHERE section = ?').run(SECTION);
  if (guesses.size > 0)
    db.prepare('INSERT INTO settings VALUES (?, ?)').run(SECTION, JSON.stringify([...guesses.values()]));
}

export function readGuesses(db: Database): Guess[] {
  const select = db.prepare<[string], string>('SELECT value FROM settings WHERE section = ?');
  return JSON.parse(select.pluck().get(SECTION) ?? '[]');
}
