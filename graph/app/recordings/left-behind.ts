import { basename } from 'node:path';
import { recordingsOf } from '../../domain/estimate/source.ts';
import { nameInBackups } from '../../storage/backups/find-estimate.ts';
import type { EstimateStore } from '../../storage/estimate-store.ts';
import { remove, type Sounds } from './sounds.ts';

interface LeftBehind {
  /** The estimate's, or blank. */
  name: string;
  paths: string[];
}

/**
 * Sound lasts as long as its estimate. Of the files that no estimate in the workspace holds, as after a restore or a
 * kill, this deletes those that no backup could give back to one, and gives the others.
 */
export async function sweepSound(
  dir: string,
  sounds: Sounds,
  estimates: EstimateStore,
): Promise<LeftBehind[]> {
  // In this order: a file that is listed while nothing is at work has its estimate stored by now.
  const folders = sounds.folders();
  const isAtWork = sounds.isAtWork();
  const found = folders.flatMap(({ id, folder, files }) => {
    const stored = estimates.read(id);
    const held = recordingsOf(stored?.estimate.sources ?? []);
    const strays = files.filter((path) => !held.some(({ id }) => basename(path).startsWith(id)));
    const paths = stored ? strays : [folder];
    if (paths.length === 0) return [];
    return { name: files.length > 0 ? nameInBackups(dir, id) : undefined, paths };
  });
  const lost = found.flatMap(({ name, paths }) => (name === undefined && !isAtWork ? paths : []));
  await Promise.all([...lost, ...sounds.abandoned()].map(remove));
  return found.filter((left): left is LeftBehind => left.name !== undefined);
}
