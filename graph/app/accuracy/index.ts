import type { accuracyCommands } from '../../contract/accuracy.ts';
import type { Task } from '../../domain/scope.ts';
import { SentenceEmbedder } from '../../engines/embedder/index.ts';
import type { Evidence } from '../../workflow/evidence.ts';
import type { Embedder } from '../../workflow/ports.ts';
import type { Core, Feature } from '../core.ts';
import { openBacktests } from './backtests.ts';
import { browse, createEvidence } from './evidence.ts';
import { HoursWorker } from './hours-worker.ts';
import { Indexer } from './indexer.ts';

export interface Accuracy extends Feature<typeof accuracyCommands> {
  evidence: Evidence;
  embedder: Embedder;
  /** Ids of the `tasks` nearest in meaning, nearest first; none when the model is not installed. */
  nearestTasks(text: string, limit: number): Promise<number[]>;
  /** Returns once every stored task is searchable by meaning. */
  indexed(): Promise<void>;
  /** Embeds a draft's titles and loads the history while a person reads the draft, so that approving it is quick. */
  prepare(tasks: readonly Task[]): Promise<void>;
}

/** The loaded history must outlast the minutes that a person spends at a gate. */
const KEEP_LOADED_MS = 10 * 60_000;

export function openAccuracy({ db, host, events }: Pick<Core, 'db' | 'host' | 'events'>): Accuracy {
  const embedder = new SentenceEmbedder(host.embeddingModelDir);
  const worker = new HoursWorker(db, KEEP_LOADED_MS);
  const indexer = new Indexer({ db, events }, embedder, worker);
  const evidence = createEvidence(embedder, worker, indexer);

  const backtests = openBacktests(db, embedder, indexer);

  // Work done ahead of need may fail quietly: the status tells of it, and so does the step that needs it.
  const ignore = (): void => {};
  const indexAhead = (): void => void indexer.indexed().catch(ignore);
  if (host.mode === 'window') {
    events.on('history.changed', indexAhead);
    indexAhead();
  }

  return {
    handlers: {
      'search.status': () => indexer.status,
      'search.index': () => indexer.indexed(),
      'accuracy.backtest': backtests.latest,
    },
    evidence,
    embedder,
    nearestTasks: async (text, limit) =>
      embedder.installed ? (await browse(embedder, worker, [text], limit)).map((task) => task.id) : [],
    indexed: () => indexer.indexed(),
    prepare: (tasks) =>
      Promise.all([embedder.embed(tasks.map((task) => task.title)), evidence.calibration()]).then(
        ignore,
        ignore,
      ),
    async close() {
      events.off('history.changed', indexAhead);
      await embedder.close();
      await Promise.all([worker.close(), backtests.close()]);
    },
  };
}
