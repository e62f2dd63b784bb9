import { parentPort } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import { carryErrors } from './errors.ts';

/** The last line of a `*.worker.ts` file. */
export function serve(api: object): void {
  carryErrors();
  expose(api, parentPort as unknown as Endpoint);
}
