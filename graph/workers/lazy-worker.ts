import { Worker, type WorkerOptions } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { carryErrors } from './errors.ts';

carryErrors();

/** Left to itself, V8 keeps up to 100 MB in each thread for short-lived objects. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

/** A worker thread that starts at its first use and ends when idle, which gives its memory back. */
export class LazyWorker<Api> {
  readonly #path: string;
  readonly #options: WorkerOptions;
  readonly #idleMs: number;
  readonly #failures = new Set<(error: unknown) => void>();
  #running: { thread: Worker; api: Remote<Api> } | undefined;
  #idle: NodeJS.Timeout | undefined;

  /** `path` comes from `import path from './name.worker.ts?modulePath'`. */
  constructor(path: string, options: WorkerOptions = {}, idleMs = 30_000) {
    this.#idleMs = idleMs;
    this.#path = path;
    this.#options = options;
  }

  /** Rejects if the thread dies or is stopped first. */
  async use<T>(work: (api: Remote<Api>) => Promise<T>): Promise<T> {
    clearTimeout(this.#idle);
    const { promise: failure, reject: fail } = Promise.withResolvers<never>();
    this.#failures.add(fail);
    try {
      return await Promise.race([work((this.#running ??= this.#start()).api), failure]);
    } finally {
      this.#failures.delete(fail);
      if (this.#failures.size === 0) this.#idle = setTimeout(() => void this.stop(), this.#idleMs).unref();
    }
  }

  /** Work in flight rejects with `reason`. */
  async stop(reason: unknown = new Error('The worker was stopped.')): Promise<void> {
    const thread = this.#running?.thread;
    this.#running = undefined;
    for (const fail of this.#failures) fail(reason);
    await thread?.terminate();
  }

  #start(): { thread: Worker; api: Remote<Api> } {
    const thread = new Worker(this.#path, { resourceLimits, ...this.#options });
    thread.setMaxListeners(0).on('error', (error) => {
      if (this.#running?.thread === thread) void this.stop(error);
    });
    return { thread, api: wrap<Api>(nodeEndpoint(thread)) };
  }
}
