import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { namesIn } from '../folders.ts';
import { isAlive } from '../processes.ts';
import { draftOf, makeWhole } from '../whole-file.ts';

// A kill leaves a draft behind, as large as the workspace and maybe in a folder far from it. So each draft is noted
// in the workspace first, under the id of the process that writes it.

const OWN_DRAFT = /^(\..*\.[\da-f-]{36}|restoring)\.part$/;

const notesDirOf = (dir: string): string => join(dir, 'drafts');

/** Notes `draft`, whose name ends in `.part`, for as long as `work` lasts. */
export async function withDraft<T>(dir: string, draft: string, work: () => Promise<T>): Promise<T> {
  const note = join(notesDirOf(dir), `${process.pid}-${crypto.randomUUID()}`);
  mkdirSync(notesDirOf(dir), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(note, draft);
    return await work();
  } finally {
    rmSync(note, { force: true });
  }
}

/** As `makeWhole`, with a draft that the next start removes if this process is killed. */
export function makeNoted(
  dir: string,
  path: string,
  make: (draft: string) => Promise<unknown>,
): Promise<void> {
  const draft = draftOf(path);
  return withDraft(dir, draft, () => makeWhole(path, make, draft));
}

export function removeAbandonedDrafts(dir: string): void {
  // Release 0.1.0 noted none. These are listed before the notes, so that one that has just begun is seen as noted.
  const inWorkspace = [dir, join(dir, 'backups')].flatMap((folder) =>
    namesIn(folder).map((name) => join(folder, name)),
  );
  const notes = namesIn(notesDirOf(dir)).map((name) => {
    const note = join(notesDirOf(dir), name);
    return { note, draft: readFileSync(note, 'utf8'), isLive: isAlive(parseInt(name)) };
  });
  const live = notes.filter(({ isLive }) => isLive).map(({ draft }) => basename(draft));
  const dead = notes.filter(({ isLive }) => !isLive);
  for (const draft of [...inWorkspace, ...dead.map(({ draft }) => draft)]) {
    if (!OWN_DRAFT.test(basename(draft)) || live.includes(basename(draft))) continue;
    for (const suffix of ['-journal', '-wal', '-shm', ''])
      rmSync(draft + suffix, { recursive: true, force: true });
  }
  // A drive that is unplugged may come back.
  for (const { note, draft } of dead) if (existsSync(dirname(draft))) rmSync(note, { force: true });
}
