import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { backupCommands } from '../../contract/backups.ts';
import type { OutputOf } from '../../contract/index.ts';
import { unwrap, UserError, type Problem, type Result } from '../../domain/errors.ts';
import { localised } from '../../domain/text/say.ts';
import { isDamage, type Place } from '../../storage/backups/backup-file.ts';
import { removeAbandonedDrafts, withDraft } from '../../storage/backups/drafts.ts';
import { refuseIfInUse, replaceWith } from '../../storage/backups/replace.ts';
import { listBackups, listSetAside, backupsDirOf, addBackup } from '../../storage/backups/automatic.ts';
import { openDatabases } from '../../storage/open.ts';
import { LazyWorker } from '../../workers/lazy-worker.ts';
import type { Core, Feature } from '../core.ts';
import type { EventListener } from '../event-bus.ts';
import { isDiskFull, settle } from '../problems.ts';
import workerPath from './backup.worker.ts?modulePath';
import type { BackupWorker } from './backup.worker.ts';
import { backUpToday, lookRegularly } from './daily.ts';

/** Backups outlive any one workspace, since a restore replaces it and a damaged one does not open. */
interface Dependencies extends Pick<Core, 'host' | 'files'> {
  dir(): string;
  isSample(): boolean;
  workspace(): Promise<Result<unknown>>;
  whileClosed(work: () => void | Promise<void>): Promise<void>;
  onEvent: EventListener;
}

interface Backups extends Feature<typeof backupCommands> {
  /** Has `remove` delete an estimate, and erases it from every file that the app keeps. */
  erase(id: string, remove: () => unknown): Promise<void>;
}

export function openBackups(dependencies: Dependencies): Backups {
  const { host, files, dir, isSample, workspace, whileClosed, onEvent } = dependencies;
  const worker = new LazyWorker<BackupWorker>(workerPath);
  const here = (): Place => ({ dir: dir(), sample: isSample() });
  const write = (place: Place, file: string): Promise<void> =>
    worker.use((api) => api.writeBackup(place, file));
  let problem: Problem | null = null;
  // One job at a time, so that a restore never meets a backup that is being made.
  const queue = pLimit(1);
  const inTurn = <T>(job: (place: Place) => Promise<T>): Promise<T> => queue(() => job(here()));

  async function backUpIfDue(place: Place): Promise<void> {
    if (place.sample || !(await workspace()).ok) return;
    problem = await backUpToday(place.dir, (file) => write(place, file));
    onEvent('backups.changed', undefined);
  }

  /** What is replaced is never lost: it becomes a backup or, if it cannot, is set aside as it is. */
  async function replace(
    place: Place,
    fill: (staged: string) => Promise<void>,
  ): Promise<OutputOf<'backups.restore'>> {
    const opens = (await workspace()).ok;
    const staged = join(place.dir, 'restoring.part');
    const clear = (): Promise<void> => rm(staged, { recursive: true, force: true });
    let setAside: string | null = null;
    await withDraft(place.dir, staged, async () => {
      try {
        await clear();
        await mkdir(staged, { mode: 0o700 });
        await fill(staged);
        await whileClosed(async () => {
          refuseIfInUse(place.dir);
          const backedUp = opens && (await backUpUnlessDamaged(place));
          const old = replaceWith(place.dir, staged);
          if (backedUp) await rm(old, { recursive: true });
          else setAside = old;
          problem = null;
        });
      } finally {
        await clear();
      }
    });
    unwrap(await workspace());
    return { setAside };
  }

  function backUpUnlessDamaged(place: Place): Promise<boolean> {
    return addBackup(place.dir, 'before-restore', (file) => write(place, file)).then(
      () => true,
      (error) => (isDamage(error) ? false : Promise.reject(error)),
    );
  }

  /** The copies go first, so that if this is cut short the estimate is still there to be deleted again. */
  async function erase({ dir }: Place, id: string, remove: () => unknown): Promise<void> {
    const damaged = await worker.use((api) => api.eraseFromCopies(dir, id));
    await remove();
    await worker
      .use((api) => api.eraseFromWorkspace(dir, id))
      .catch((error) => {
        throw isDiskFull(error) ? new UserError(localised('erase.diskFull')) : error;
      });
    onEvent('backups.changed', undefined);
    if (damaged.length > 0) throw new UserError(localised('erase.damaged', { files: damaged.join(', ') }));
  }

  void inTurn((place) => settle(() => removeAbandonedDrafts(place.dir)));
  const stopLooking = host.mode === 'window' ? lookRegularly(() => void inTurn(backUpIfDue)) : undefined;

  return {
    erase: (id, remove) => inTurn((place) => erase(place, id, remove)),
    handlers: {
      'backups.list': () => ({
        folder: backupsDirOf(dir()),
        backups: listBackups(dir()).map(({ path, ...rest }) => ({
          ...rest,
          file: files.grant(path, 'read'),
        })),
        setAside: listSetAside(dir()),
        problem,
      }),
      'backups.save': ({ file }) =>
        inTurn(async (place) => {
          unwrap(await workspace());
          await write(place, files.pathOf(file, 'write'));
        }),
      'backups.restore': ({ file }) => {
        const path = files.pathOf(file, 'read');
        return inTurn((place) =>
          replace(place, (staged) => worker.use((api) => api.unpackBackup(path, { ...place, dir: staged }))),
        );
      },
      'backups.startEmpty': () => inTurn((place) => replace(place, makeEmptyWorkspace)),
    },
    async close() {
      stopLooking?.();
      await queue(() => {});
      await worker.stop();
    },
  };
}

async function makeEmptyWorkspace(dir: string): Promise<void> {
  for (const db of Object.values(await openDatabases(dir))) db.close();
}
