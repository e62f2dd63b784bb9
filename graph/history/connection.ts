import { connect, type Database } from '../storage/database.ts';

/** A worker holds no connection between jobs, so the workspace's files can be closed and replaced. */
export async function withConnection<T>(file: string, work: (db: Database) => T | Promise<T>): Promise<T> {
  const db = connect(file);
  try {
    return await work(db);
  } finally {
    db.close();
  }
}
