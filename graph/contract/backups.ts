import { z } from 'zod';
import type { Problem } from '../domain/errors.ts';
import { fileRefSchema, nothing, takes, type FileRef } from './command.ts';

export const BACKUP_EXTENSION = '.precedent-backup';

export interface Backup {
  file: FileRef;
  reason: 'daily' | 'before-upgrade' | 'before-restore';
  madeAt: string;
  bytes: number;
}

export interface BackupsView {
  folder: string;
  /** The automatic backups, newest first. */
  backups: Backup[];
  /** Folders of replaced databases that were in no state to become a backup. */
  setAside: string[];
  /** Why the last daily backup failed, which is also how damage deep in a database comes to light. */
  problem: Problem | null;
}

/** Where the replaced files were put, if they were too damaged to become a backup. */
interface Replaced {
  setAside: string | null;
}

const aFile = z.object({ file: fileRefSchema });

/** These work with no workspace open, except for `backups.save`. */
export const backupCommands = {
  'backups.list': takes(nothing).gives<BackupsView>(),
  'backups.save': takes(aFile).gives(),
  'backups.restore': takes(aFile).gives<Replaced>(),
  'backups.startEmpty': takes(nothing).gives<Replaced>(),
};

export interface BackupEvents {
  'backups.changed': undefined;
}
