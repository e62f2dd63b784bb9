import type { Backtest } from '../../domain/backtest.ts';
import type { SentenceEmbedder } from '../../engines/embedder/index.ts';
import type { HoursApi } from '../../history/hours.worker.ts';
import workerPath from '../../history/hours.worker.ts?modulePath';
import type { Database } from '../../storage/database.ts';
import { LazyWorker } from '../../workers/lazy-worker.ts';
import type { Indexer } from './indexer.ts';

/** A backtest has a thread of its own, so that no estimate waits for it. */
export function openBacktests(
  db: Database,
  embedder: SentenceEmbedder,
  indexer: Indexer,
): { latest(): Promise<Backtest>; close(): Promise<void> } {
  const worker = new LazyWorker<HoursApi>(workerPath, { workerData: { file: db.name } });
  let kept: { stamp: string; result: Promise<Backtest> } | undefined;
  return {
    async latest() {
      await indexer.indexed();
      const stamp = `${indexer.historyVersion} ${embedder.installed}`;
      if (kept?.stamp !== stamp) {
        kept = { stamp, result: worker.use((api) => api.backtest(embedder.installed)) };
        kept.result.catch(() => (kept = undefined));
      }
      return kept.result;
    },
    close: () => worker.stop(),
  };
}
