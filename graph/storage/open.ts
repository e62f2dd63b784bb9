import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../domain/errors.ts';
import { localised } from '../domain/text/say.ts';
import { isDamage, refuseDamaged, writeBackup, type Place } from './backups/backup-file.ts';
import { finishReplacing } from './backups/replace.ts';
import { listBackups, addBackup } from './backups/automatic.ts';
import { CHECKPOINT_FILE, connectFirst, peek, WORKSPACE_FILE, type Database } from './database.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { migrate, refuseNewer, versionOf, type Migration } from './migrations/migrate.ts';

export interface Databases {
  db: Database;
  checkpoints: Database;
}

/** Makes or upgrades the workspace in `dir`. One that is damaged, incomplete or newer is refused untouched. */
export async function openDatabases(
  dir: string,
  { sample = false, migrations = MIGRATIONS } = {},
): Promise<Databases> {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  finishReplacing(dir);
  const version = inspect(dir, migrations);
  const db = await connectFirst(join(dir, WORKSPACE_FILE));
  try {
    if (version === 0) await migrate(db, migrations);
    else if (version < migrations.length) await upgrade(db, { dir, sample }, migrations);
    return { db, checkpoints: await openCheckpoints(join(dir, CHECKPOINT_FILE)) };
  } catch (error) {
    db.close();
    throw error;
  }
}

/** One that fails has changed nothing, so its backup goes. Else each try on a full disk would take more of the room. */
async function upgrade(db: Database, place: Place, migrations: readonly Migration[]): Promise<void> {
  const backup = await addBackup(place.dir, 'before-upgrade', (file) => writeBackup(place, file));
  try {
    await migrate(db, migrations);
  } catch (error) {
    if (!isDamage(error)) rmSync(backup);
    throw error;
  }
}

/** It holds only the steps in progress, so a damaged one is started afresh. */
async function openCheckpoints(file: string): Promise<Database> {
  try {
    peek(file, refuseDamaged);
  } catch (error) {
    if (!isDamage(error)) throw error;
    for (const part of ['-wal', '-shm', '']) rmSync(file + part, { force: true });
  }
  return connectFirst(file);
}

/** Gives the workspace's version, or 0 for a new one. SQLite itself takes a lost file for a new database. */
function inspect(dir: string, migrations: readonly Migration[]): number {
  const wasUsed = existsSync(join(dir, CHECKPOINT_FILE)) || listBackups(dir).length > 0;
  const version = peek(join(dir, WORKSPACE_FILE), versionOf) ?? 0;
  refuseNewer(version, migrations);
  if (version === 0 && wasUsed) throw lost(WORKSPACE_FILE);
  return version;
}

function lost(file: string): UserError {
  return new UserError(localised('errors.fileLost', { file }));
}
