import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';

export type Database = Sqlite.Database;

export const WORKSPACE_FILE = 'workspace.db';
export const CHECKPOINT_FILE = 'checkpoints.db';

const BUSY_TIMEOUT_MS = 5000;
const RETRY_MS = 15;

/** A connection whose commits survive a power cut, and whose deleted rows are overwritten. */
export function connect(file: string): Database {
  const db = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  db.pragma('secure_delete = ON');
  return db;
}

/**
 * Runs `work` in one write transaction. An import or the command line may hold the lock for seconds, so this
 * waits on a timer: SQLite's own wait would block the thread. Writes on a connection keep their order.
 */
export function transact<T>(db: Database, work: () => T): Promise<T> {
  const turn = (queues.get(db) ?? Promise.resolve()).then(async () => {
    while (!tryBegin(db)) await sleep(RETRY_MS);
    try {
      const result = work();
      db.exec('COMMIT');
      return result;
    } finally {
      if (db.inTransaction) db.exec('ROLLBACK');
    }
  });
  queues.set(db, turn.then(ignore, ignore));
  return turn;
}

const queues = new WeakMap<Database, Promise<void>>();
const ignore = (): void => {};

function tryBegin(db: Database): boolean {
  db.pragma('busy_timeout = 0');
  try {
    db.exec('BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')) return false;
    throw error;
  } finally {
    db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }
}
