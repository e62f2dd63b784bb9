import type { ReaderApi } from '../briefs/reader.worker.ts';
import workerPath from '../briefs/reader.worker.ts?modulePath';
import { LazyWorker } from '../workers/lazy-worker.ts';

export interface Briefs {
  /** The files and the pasted text as one transcript. */
  read(paths: string[], pasted: string): Promise<string>;
  close(): Promise<void>;
}

export function openBriefs(): Briefs {
  const worker = new LazyWorker<ReaderApi>(workerPath);
  return {
    read: (paths, pasted) => worker.use((api) => api.readBrief(paths, pasted)),
    close: () => worker.stop(),
  };
}
