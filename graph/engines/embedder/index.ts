import { existsSync } from 'node:fs';
import { join } from 'node:path';
import QuickLRU from 'quick-lru';
import { LazyWorker } from '../../workers/lazy-worker.ts';
import type { Embedder } from '../../workflow/ports.ts';
import workerPath from './embedder.worker.ts?modulePath';
import { EMBEDDING_MODEL } from './model.ts';
import type { SentenceModel } from './sentence-model.ts';

/** Callers take turns at this size, so a query never waits for the whole of a long job. */
const TEXTS_PER_TURN = 16;
/** The largest scope, with its rewordings. The cache holds up to twice as many, which is 15 MB. */
const REMEMBERED_TEXTS = 5000;

export class SentenceEmbedder implements Embedder {
  readonly #modelDir: string;
  readonly #worker: LazyWorker<SentenceModel>;
  readonly #remembered = new QuickLRU<string, Float32Array>({ maxSize: REMEMBERED_TEXTS });
  #turn: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(modelDir: string) {
    this.#modelDir = modelDir;
    this.#worker = new LazyWorker(workerPath, { workerData: { modelDir } });
  }

  get installed(): boolean {
    return Object.keys(EMBEDDING_MODEL.files).every((name) => existsSync(join(this.#modelDir, name)));
  }

  get closed(): boolean {
    return this.#closed;
  }

  embed(texts: readonly string[]): Promise<Float32Array[] | null> {
    return this.#inTurns(texts, async (text) => {
      const vector = this.#remembered.get(text) ?? (await this.#worker.use((model) => model.embed(text)));
      this.#remembered.set(text, vector);
      return vector;
    });
  }

  embedWords(sentences: readonly string[]): Promise<Float32Array[][] | null> {
    return this.#inTurns(sentences, (sentence) => this.#worker.use((model) => model.embedWords(sentence)));
  }

  /** Lets the turn in progress end first: stopping a thread inside the model's native code aborts the process. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#turn;
    await this.#worker.stop();
  }

  async #inTurns<T>(texts: readonly string[], work: (text: string) => Promise<T>): Promise<T[] | null> {
    if (!this.installed) return null;
    const results: T[] = [];
    while (results.length < texts.length) {
      const turn = this.#turn.then(async () => {
        if (this.#closed) throw new Error('The embedder was closed.');
        for (const text of texts.slice(results.length, results.length + TEXTS_PER_TURN))
          results.push(await work(text));
      });
      this.#turn = turn.catch(() => {});
      await turn;
    }
    return results;
  }
}
