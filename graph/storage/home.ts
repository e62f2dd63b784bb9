import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import type { Database } from './database.ts';

// A workspace knows the folder that it was made in, and so whether it is the original or a copy.

/** It survives renaming the folder, and differs in every copy of it. */
export function folderIdentity(dir: string): string {
  const { ino, birthtimeNs } = statSync(dir, { bigint: true });
  return hash('sha256', `${ino}/${birthtimeNs}`);
}

export function recordHome(db: Database, dir: string): void {
  db.prepare('INSERT INTO home VALUES (?)').run(folderIdentity(dir));
}

/** For a workspace that has learnt of a colleague's. Call it inside `transact`. */
export function forgetHome(db: Database): void {
  db.exec('DELETE FROM home');
}

/** It is where it was made, and has taken nothing from a colleague or given anything to a team folder. */
export function isAlone(db: Database, dir: string): boolean {
  return !!db
    .prepare('SELECT 1 FROM home WHERE folder = ? AND NOT EXISTS (SELECT 1 FROM folder_files)')
    .get(folderIdentity(dir));
}
