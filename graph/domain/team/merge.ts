import { ascending, descending } from 'd3-array';
import type { Kind } from './changes.ts';

/** One change to one record. It names no laptop and no counter, so a copied or restored workspace can go on. */
export interface Version {
  /** The hash of the file that it came in. */
  file: string;
  writtenAt: string;
  /** JSON. */
  value: string | null;
  replaces: string[];
}

/**
 * The versions that no other replaces, with the winner first. The order rests on the versions alone, so it is
 * the same on every laptop. It favours what the team has built on, which keeps an old backup from reverting it.
 */
export function standing<V extends Version>(kind: Kind, versions: readonly V[]): V[] {
  const replaced = new Set(versions.flatMap((version) => version.replaces));
  // Undoing an import must not take away the same task when a colleague imported it meanwhile.
  const undone = ({ value }: Version): number => Number(kind === 'task' && value === null);
  return versions
    .filter((version) => !replaced.has(version.file))
    .sort(
      (a, b) =>
        ascending(undone(a), undone(b)) ||
        descending(a.replaces.length, b.replaces.length) ||
        ascending(a.writtenAt, b.writtenAt) ||
        ascending(a.file, b.file),
    );
}

/** What a change made after seeing these versions replaces: them, and all that they replaced. */
export function lineageOf(seen: readonly Version[]): string[] {
  return [...new Set(seen.flatMap(({ file, replaces }) => [...replaces, file]))];
}

/** Whether the workspace's value tells the team something. `arrived` have not been shown in the workspace yet. */
export function isNews(
  kind: Kind,
  value: string | null,
  seen: readonly Version[],
  arrived: readonly Version[],
): boolean {
  // Deleting an estimate takes its revisions off this laptop only.
  if (kind === 'revision') return value !== null && seen.length + arrived.length === 0;
  if (value === (standing(kind, seen)[0]?.value ?? null)) return false;
  const sameChangeArrived = arrived.some(
    (version) => version.value === value && seen.every(({ file }) => version.replaces.includes(file)),
  );
  const wouldVanish = (): boolean =>
    value !== null && standing(kind, [...seen, ...arrived])[0]?.value === null;
  return !sameChangeArrived || wouldVanish();
}
