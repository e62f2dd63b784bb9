import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { CHECKPOINT_FILE, connect, WORKSPACE_FILE, type Database } from './database.ts';
import { MIGRATIONS } from './migrations/index.ts';

export interface Databases {
  db: Database;
  checkpoints: Database;
}

export async function openDatabases(dir: string): Promise<Databases> {
  await mkdir(dir, { recursive: true });
  const db = connect(join(dir, WORKSPACE_FILE));
  const version = db.pragma('user_version', { simple: true }) as number;
  MIGRATIONS.slice(version).forEach((sql, index) => {
    db.transaction(() => db.exec(sql).pragma(`user_version = ${version + index + 1}`))();
  });
  return { db, checkpoints: connect(join(dir, CHECKPOINT_FILE)) };
}
