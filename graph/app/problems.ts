import { basename } from 'node:path';
import { UserError, type Problem, type Result } from '../domain/errors.ts';
import type { Localised } from '../domain/text/language.ts';
import { localised, type TextKey } from '../domain/text/say.ts';
import { DISK_FULL } from '../storage/whole-file.ts';

const EXPLANATIONS: [code: RegExp, text: TextKey][] = [
  [DISK_FULL, 'errors.system.diskFull'],
  [/^(EACCES|EPERM|EROFS|SQLITE_(READONLY|CANTOPEN|PERM).*)$/, 'errors.system.notAllowed'],
  [/^(ENOENT|ENOTDIR)$/, 'errors.system.notFound'],
  [/^EISDIR$/, 'errors.system.isFolder'],
  [/^EEXIST$/, 'errors.system.isFile'],
  [/^ENAMETOOLONG$/, 'errors.system.nameTooLong'],
  [/^(EBUSY|SQLITE_BUSY.*)$/, 'errors.system.busy'],
  [/^(EIO|SQLITE_IOERR.*)$/, 'errors.system.diskFault'],
  [/^SQLITE_(CORRUPT.*|NOTADB)$/, 'errors.system.damaged'],
];

/** An expected error keeps its words, and the system's errors get some. Anything else is a bug. */
export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof UserError) return thrown.problem;
  // Parallel branches fail together, and for one reason.
  if (thrown instanceof AggregateError) return problemOf(thrown.errors[0]);
  const error: NodeJS.ErrnoException = thrown instanceof Error ? thrown : new Error(String(thrown));
  const [, key] = EXPLANATIONS.find(([code]) => code.test(error.code ?? '')) ?? [];
  if (key) return { kind: 'failed', text: localised(key, { file: fileOf(error) }) };
  console.error(traceOf(error));
  return { kind: 'failed', text: localised('errors.system.bug', { detail: error.message }) };
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && 'code' in error && DISK_FULL.test(String(error.code));
}

function fileOf({ path }: NodeJS.ErrnoException): Localised {
  return path
    ? localised('errors.system.namedFile', { name: basename(path) })
    : localised('errors.system.databaseFile');
}

/** Only where it happened: libraries put their input, maybe a client's words or a key, in the message and fields. */
function traceOf(error: NodeJS.ErrnoException): string {
  const frames = error.stack?.replace(error.message, '').match(/^ {4}at .*$/gm) ?? [];
  return [`${error.name} ${error.code ?? ''}`.trim(), ...frames].join('\n');
}

export async function settle<T>(work: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, problem: problemOf(error) };
  }
}
