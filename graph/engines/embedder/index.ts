import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LazyWorker } from '../../workers/lazy-worker.ts';
import type { Embedder } from '../../workflow/ports.ts';
import type { EmbedderApi } from './embedder.worker.ts';
import workerPath from './embedder.worker.ts?modulePath';
import { EMBEDDING_MODEL } from './model.ts';

/** Callers take turns at this size, so a query never waits for the whole of a long job. */
const TEXTS_PER_TURN = 16;
/** About 15 MB: the largest scope, with its rewordings. */
const REMEMBERED_TEXTS = 10_000;

export class SentenceEmbedder implements Embedder {
  readonly #modelDir: string;
  readonly #worker: LazyWorker<EmbedderApi>;
  readonly #remembered = new Map<string, Float32Array>();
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

  async embed(texts: readonly string[]): Promise<Float32Array[] | null> {
    if (!this.installed) return null;
    const vectors: Float32Array[] = [];
    while (vectors.length < texts.length) {
      const some = texts.slice(vectors.length, vectors.length + TEXTS_PER_TURN);
      const turn = this.#turn.then(() => this.#embedSome(some));
      this.#turn = turn.catch(() => {});
      vectors.push(...(await turn));
    }
    return vectors;
  }

  /** Lets the turn in progress end first: stopping a thread inside the model's native code aborts the process. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#turn;
    await this.#worker.stop();
  }

  async #embedSome(texts: readonly string[]): Promise<Float32Array[]> {
    if (this.#closed) throw new Error('The embedder was closed.');
    const vectors: Float32Array[] = [];
    for (const text of texts) {
      const vector = this.#remembered.get(text) ?? (await this.#worker.use((api) => api.embed(text)));
      this.#remember(text, vector);
      vectors.push(vector);
    }
    return vectors;
  }

  /** The least recently used text is forgotten first. */
  #remember(text: string, vector: Float32Array): void {
    this.#remembered.delete(text);
    this.#remembered.set(text, vector);
    if (this.#remembered.size > REMEMBERED_TEXTS)
      this.#remembered.delete(this.#remembered.keys().next().value ?? '');
  }
}
