import { mkdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BACKUP_EXTENSION, type Backup } from '../../contract/backups.ts';
import { namesIn } from '../folders.ts';

// The automatic backups in a workspace's folder. Each is named for when and why it was made.

type Reason = Backup['reason'];
export type AutomaticBackup = Omit<Backup, 'file'> & { path: string };

const DAILIES_KEPT = 7;
const NAME = new RegExp(
  `^([\\d-]{10}T[\\d.-]{12}Z)-(daily|before-upgrade|before-restore)\\${BACKUP_EXTENSION}$`,
);
export const SET_ASIDE = 'set-aside-';

export const backupsDirOf = (dir: string): string => join(dir, 'backups');

/** The present instant, as Windows allows it in a file's name. */
export const timestamp = (): string => new Date().toISOString().replaceAll(':', '-');

/** Newest first. */
export function listBackups(dir: string): AutomaticBackup[] {
  return namesIn(backupsDirOf(dir))
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, time, reason] = NAME.exec(name) ?? [];
      if (!time) return [];
      const path = join(backupsDirOf(dir), name);
      const madeAt = time.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:');
      return { path, madeAt, reason: reason as Reason, bytes: statSync(path).size };
    });
}

/** Gives its path. Old backups go only once `write` has succeeded, so a damaged workspace never pushes out a good copy. */
export async function addBackup(
  dir: string,
  reason: Reason,
  write: (file: string) => Promise<void>,
): Promise<string> {
  mkdirSync(backupsDirOf(dir), { recursive: true, mode: 0o700 });
  const file = join(backupsDirOf(dir), `${timestamp()}-${reason}${BACKUP_EXTENSION}`);
  await write(file);
  if (reason === 'daily') for (const path of spareDailies(dir, file)) rmSync(path);
  return file;
}

/**
 * A daily backup is spare once later ones carry its work on. A restore or an upgrade breaks that line, so the
 * backup made before one is never spare, nor is the last daily one before damaged files were set aside.
 */
function spareDailies(dir: string, newest: string): string[] {
  const dailies = listBackups(dir).flatMap(({ reason, path }) =>
    reason === 'daily' && path !== newest ? path : [],
  );
  const lastBefore = (folder: string): string | undefined =>
    dailies.find((path) => basename(path) < basename(folder).slice(SET_ASIDE.length));
  const lastGood = listSetAside(dir).map(lastBefore);
  return dailies.slice(DAILIES_KEPT - 1).filter((path) => !lastGood.includes(path));
}

export function listSetAside(dir: string): string[] {
  return namesIn(dir)
    .filter((name) => name.startsWith(SET_ASIDE))
    .map((name) => join(dir, name));
}
