import { open, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';

/** On Windows a file cannot be renamed or replaced while a virus scanner, the indexer or OneDrive has it open. */
const PATIENCE = { timeout: 7500 };

/** The codes of a full disk. */
export const DISK_FULL = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/;

export const rename = (from: string, to: string): Promise<void> => stubborn.retry.rename(PATIENCE)(from, to);
export const renameSync = (from: string, to: string): void => stubborn.retry.renameSync(PATIENCE)(from, to);

/** `path` keeps its old content, or none, until all of the new content is on disk. */
export function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  return makeWhole(path, (draft) => writeFile(draft, content));
}

/** A hidden name beside the file. */
export function draftOf(path: string): string {
  return join(dirname(path), `.${basename(path).slice(0, 40)}.${crypto.randomUUID()}.part`);
}

/** As `writeWhole`, for a file that `make` writes by itself, at the path that it is given. */
export async function makeWhole(
  path: string,
  make: (draft: string) => Promise<unknown>,
  draft = draftOf(path),
): Promise<void> {
  try {
    await make(draft);
    const file = await open(draft, 'r+');
    await file.sync().finally(() => file.close());
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    // The person chose `path`, and has never heard of the draft.
    throw error instanceof Error && 'path' in error ? Object.assign(error, { path }) : error;
  }
}
