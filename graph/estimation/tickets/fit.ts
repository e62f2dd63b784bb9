import { deserialize, serialize } from 'node:v8';
import { transact, type Database } from '../../storage/database.ts';
import type { Finder } from '../search/finder.ts';
import type { VectorStore } from '../search/vector-store.ts';
import { calibrate, type Calibrated } from './calibrate.ts';
import { replay } from './replay.ts';
import type { Ridge } from './ridge.ts';

export interface Fit extends Calibrated {
  ridge: Ridge;
}

/** Raise it with any change to the search, the catalogue or the model, so that stored fits are made again. */
const METHOD_VERSION = 5;
const REPLAYED_TASKS = 3000;

export function fitHistory(finder: Finder, store: VectorStore | null): Fit {
  const { periods, ridge } = replay(finder, store, REPLAYED_TASKS);
  return { ridge, ...calibrate(periods, finder.timeline, finder.timeline.whole) };
}

export function readFit(db: Database, stamp: string): Fit | undefined {
  const stored = db
    .prepare<[string], Buffer>('SELECT fit FROM hours_fit WHERE stamp = ?')
    .pluck()
    .get(`${METHOD_VERSION} ${stamp}`);
  return stored && deserialize(stored);
}

export function storeFit(db: Database, stamp: string, fit: Fit): Promise<void> {
  return transact(db, () => {
    db.exec('DELETE FROM hours_fit');
    db.prepare('INSERT INTO hours_fit VALUES (?, ?)').run(`${METHOD_VERSION} ${stamp}`, serialize(fit));
  });
}
