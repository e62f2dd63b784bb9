import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Problem } from '../domain/errors.ts';
import type { HeldFile, Waiting } from '../domain/team/status.ts';
import { localised } from '../domain/text/say.ts';
import { transact, type Database } from '../storage/database.ts';
import { DISK_FULL, writeWhole } from '../storage/whole-file.ts';
import { decode, fileNameOf, FORMAT, hashOf, parseFileName, type Contents } from './change-file.ts';
import { knownFiles, receive, refreshTasks, type Seen } from './inbox.ts';
import type { Member } from './member.ts';
import { collect, filesOf, filesWithDeleted, type OutgoingFile } from './outbox.ts';
import { MAX_BYTES } from './packed-json.ts';

/** At this many small files, a laptop merges its own into one. */
const COMPACT_AT = 16;

interface Listed {
  name: string;
  hash: string;
  format: number;
}

interface OwnFile extends Omit<Listed, 'name'> {
  size: number;
  closed: number;
}

/** Reads everyone's new files, brings the workspace up to date, and writes its own. */
export async function syncFolder(member: Member, folder: string): Promise<Waiting> {
  let problem: Problem | null = null;
  const names = await readdir(folder).catch((error) => {
    problem = folderProblem(folder, error);
    return [];
  });
  const listed = names.flatMap((name) => {
    const parsed = parseFileName(name);
    return parsed ? [{ name, ...parsed }] : [];
  });
  const incoming = await receiveFiles(member, folder, listed);
  await refreshTasks(member);
  // The folder is never created: if it is missing, a new one would be carried by no sync service.
  problem ??= await sendFiles(member, folder, listed).then(
    () => null,
    (error) => ('syscall' in error ? folderProblem(folder, error) : Promise.reject(error)),
  );
  const outgoing = problem ? await transact(member.db, () => collect(member, []).size) : 0;
  return { outgoing, incoming, problem };
}

async function receiveFiles(member: Member, folder: string, listed: Listed[]): Promise<HeldFile[]> {
  const known = knownFiles(member);
  const held: HeldFile[] = [];
  const seen: Seen = new Map();
  for (const [hash, copies] of Map.groupBy(listed, (file) => file.hash)) {
    if (known.has(hash)) continue;
    member.signal?.throwIfAborted();
    const { name, format, read } = await readWholeCopy(folder, copies);
    if (typeof read === 'string') held.push({ name, reason: read });
    else await receive(member, hash, format, read, seen);
  }
  return held;
}

/** The name says what the bytes must be, so a conflict copy that is whole is as good as the file. */
async function readWholeCopy(
  folder: string,
  copies: Listed[],
): Promise<Listed & { read: Contents | HeldFile['reason'] }> {
  const [copy, ...others] = copies.sort((a, b) => b.name.length - a.name.length) as [Listed, ...Listed[]];
  const read = await readContents(folder, copy);
  return typeof read === 'string' && others.length > 0 ? readWholeCopy(folder, others) : { ...copy, read };
}

async function readContents(
  folder: string,
  { name, hash, format }: Listed,
): Promise<Contents | HeldFile['reason']> {
  if (format > FORMAT) return 'newer';
  const path = join(folder, name);
  const size = await sizeOf(path);
  if (size > MAX_BYTES) return 'invalid';
  const bytes = size > 0 && (await readFile(path).catch(() => undefined));
  if (!bytes || hashOf(bytes) !== hash) return 'incomplete';
  return decode(bytes, format) ?? 'invalid';
}

/** Writes what is new, with all that its lost, small or outdated files held, and only then removes those. */
async function sendFiles(member: Member, folder: string, listed: Listed[]): Promise<void> {
  const { db } = member;
  const own = db
    .prepare<[], OwnFile>('SELECT hash, format, size, closed FROM folder_files WHERE size NOT NULL')
    .all();
  const sizes = await Promise.all(
    own.map(({ hash, format }) => sizeOf(join(folder, fileNameOf(hash, format)))),
  );
  const small = own.filter(({ closed }) => !closed);
  const outdated = filesWithDeleted(db);
  const rewritten = new Set(
    own
      .filter(
        (file, at) =>
          file.size !== sizes[at] || outdated.has(file.hash) || (!file.closed && small.length >= COMPACT_AT),
      )
      .map(({ hash }) => hash),
  );
  const outbox = await transact(db, () => collect(member, [...rewritten]));
  // A file in this format is what asks colleagues on the format before it to update.
  const unannounced = listed.length > 0 && listed.every(({ format }) => format < FORMAT);
  if (outbox.parts.length + outbox.decisions.length > 0 || unannounced) {
    for (const file of filesOf(member, outbox)) {
      member.signal?.throwIfAborted();
      const hash = hashOf(file.bytes);
      await writeWhole(join(folder, fileNameOf(hash)), file.bytes);
      await transact(db, () => markSent(db, hash, file));
      rewritten.delete(hash);
    }
  }
  for (const { name, hash } of listed) if (rewritten.has(hash)) await rm(join(folder, name), { force: true });
  if (rewritten.size > 0) {
    const disown = db.prepare('UPDATE folder_files SET size = NULL WHERE hash = ?');
    await transact(db, () => rewritten.forEach((hash) => disown.run(hash)));
  }
}

function markSent(db: Database, hash: string, { bytes, full, parts, decisions }: OutgoingFile): void {
  db.prepare('INSERT OR REPLACE INTO folder_files VALUES (?, ?, ?, ?, 1)').run(
    hash,
    FORMAT,
    bytes.length,
    Number(full),
  );
  const markPart = db.prepare('UPDATE statements SET file = ? WHERE id = ?');
  const markDecision = db.prepare('UPDATE decisions SET file = ? WHERE kind = ? AND key = ? AND id = ?');
  for (const id of parts) markPart.run(hash, id);
  for (const { kind, key, id } of decisions) markDecision.run(hash, kind, key, id);
}

function sizeOf(path: string): Promise<number> {
  return stat(path).then(
    ({ size }) => size,
    () => 0,
  );
}

function folderProblem(folder: string, { code = '' }: NodeJS.ErrnoException): Problem {
  const away = code === 'ENOENT' || code === 'ENOTDIR';
  const cause = away ? 'Away' : DISK_FULL.test(code) ? 'Full' : 'Unusable';
  return { kind: 'failed', text: localised(`team.folder${cause}`, { folder, code }) };
}
