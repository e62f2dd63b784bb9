import { setImmediate } from 'node:timers/promises';
import type { Remote } from 'comlink';
import type { HoursApi } from '../../estimation/hours.worker.ts';
import workerPath from '../../estimation/hours.worker.ts?modulePath';
import type { Database } from '../../storage/database.ts';
import { LazyWorker } from '../../workers/lazy-worker.ts';

/** Once closed it stays closed: background work must not open a workspace again while a backup replaces it. */
export class HoursWorker extends LazyWorker<HoursApi> {
  #closed = false;

  constructor(db: Database, idleMs?: number) {
    super(workerPath, { workerData: { file: db.name } }, idleMs);
  }

  override async use<T>(work: (api: Remote<HoursApi>) => Promise<T>): Promise<T> {
    if (this.#closed) throw new Error('The workspace was closed.');
    // Node takes a worker's replies for as long as they keep coming, so quick exchanges would stall the thread.
    return setImmediate(await super.use(work));
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.stop();
  }
}
