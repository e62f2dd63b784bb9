import { sep } from 'node:path';
import type { Statement } from 'better-sqlite3';
import { getLoadablePath } from 'sqlite-vec';
import { transact, type Database } from '../../storage/database.ts';

/** The tasks' vectors for one embedding model. A vector from any other model counts as missing. */
export class VectorStore {
  readonly #db: Database;
  readonly model: string;
  readonly #distances: Statement;

  constructor(db: Database, model: string) {
    // The system's loader cannot read from inside a packaged app's archive.
    db.loadExtension(getLoadablePath().replace(`app.asar${sep}`, `app.asar.unpacked${sep}`));
    this.#db = db;
    this.model = model;
    this.#distances = db
      .prepare(
        `SELECT iif(model = @model, vec_distance_cosine(vector, @query), NULL) FROM json_each(@ids)
         LEFT JOIN task_vectors ON task_id = value`,
      )
      .pluck();
  }

  /** The next tasks that have no vector. */
  missing(afterId: number, limit: number): { id: number; title: string }[] {
    return this.#db
      .prepare<[number, string, number], { id: number; title: string }>(
        `SELECT id, title FROM tasks
         WHERE id > ? AND NOT EXISTS (
           SELECT 1 FROM task_vectors INDEXED BY task_vectors_by_model WHERE model = ? AND task_id = id
         )
         ORDER BY id LIMIT ?`,
      )
      .all(afterId, this.model, limit);
  }

  /** Those of the tasks that have no vector. */
  without<T extends { id: number }>(tasks: readonly T[]): T[] {
    const embedded = this.#db
      .prepare<[string], number>(
        'SELECT task_id FROM task_vectors INDEXED BY task_vectors_by_model WHERE model = ?',
      )
      .pluck()
      .all(this.model);
    const ids = new Set(embedded);
    return tasks.filter(({ id }) => !ids.has(id));
  }

  /** A task that was deleted meanwhile is passed over. */
  put(ids: readonly number[], vectors: readonly Float32Array[]): Promise<void> {
    const insert = this.#db.prepare(
      'REPLACE INTO task_vectors SELECT id, ?, vec_f32(?) FROM tasks WHERE id = ?',
    );
    return transact(this.#db, () => ids.forEach((id, i) => insert.run(this.model, vectors[i], id)));
  }

  vectorsOf(ids: readonly number[]): Map<number, Float32Array> {
    const rows = this.#db
      .prepare<[string, string], [number, Buffer]>(
        'SELECT task_id, vector FROM json_each(?) CROSS JOIN task_vectors ON task_id = value WHERE model = ?',
      )
      .raw()
      .all(JSON.stringify(ids), this.model);
    return new Map(rows.map(([id, bytes]) => [id, new Float32Array(new Uint8Array(bytes).buffer)]));
  }

  /** Exact cosine distances, in the order of the ids. A task with no vector gives null. */
  distances(query: Float32Array, ids: readonly number[]): (number | null)[] {
    return this.#distances.all({ query, ids: JSON.stringify(ids), model: this.model }) as (number | null)[];
  }

  /** The vectors cut down to one bit a dimension. */
  signs(ids: readonly number[]): Iterable<[id: number, signs: Buffer]> {
    return this.#db
      .prepare<[string, string], [number, Buffer]>(
        `SELECT task_id, vec_quantize_binary(vector) FROM json_each(?) CROSS JOIN task_vectors ON task_id = value
         WHERE model = ?`,
      )
      .raw()
      .iterate(JSON.stringify(ids), this.model);
  }
}
