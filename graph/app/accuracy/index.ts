import type { accuracyCommands } from '../../contract/accuracy.ts';
import { SentenceEmbedder } from '../../engines/embedder/index.ts';
import type { Evidence } from '../../workflow/evidence.ts';
import type { Embedder } from '../../workflow/ports.ts';
import type { Core, Feature } from '../core.ts';

export interface Accuracy extends Feature<typeof accuracyCommands> {
  evidence: Evidence;
  embedder: Embedder;
  /** Ids of the `tasks` nearest in meaning, nearest first; none when the model is not installed. */
  nearestTasks(text: string, limit: number): Promise<number[]>;
  /** Returns once every stored task is searchable by meaning. */
  indexed(): Promise<void>;
}

export function openAccuracy(core: Core): Accuracy {
  const embedder = new SentenceEmbedder(core.host.embeddingModelDir);
  return {
    handlers: {},
    evidence: {
      calibration: async () => ({ source: 'generic', tasks: 0 }),
      estimate: async () => ({
        basis: 'none',
        hours: null,
        precedents: [],
        consensus: null,
        doubts: ['no_match'],
        attempts: [],
      }),
      examples: async () => [],
    },
    embedder,
    close: () => embedder.close(),
    nearestTasks: async () => [],
    indexed: async () => {},
  };
}
