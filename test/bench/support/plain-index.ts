import { getLoadablePath } from 'sqlite-vec';
import { EMBEDDING_MODEL } from '../../../graph/engines/embedder/model.ts';
import { connect, type Database } from '../../../graph/storage/database.ts';

/** The plain way to search by meaning: a sqlite-vec table of floats, in which each query reads every vector. */
export function plainIndex(workspace: Database) {
  const db = connect(`${workspace.name}.plain`);
  db.loadExtension(getLoadablePath());
  db.prepare('ATTACH ? AS workspace').run(workspace.name);
  db.exec(`CREATE VIRTUAL TABLE plain USING vec0(vector float[${EMBEDDING_MODEL.dimensions}] distance_metric=cosine);
           INSERT INTO plain (rowid, vector) SELECT task_id, vector FROM task_vectors`);
  const query = db.prepare(`SELECT id, title, project, completed, hours, distance
    FROM (SELECT rowid AS id, distance FROM plain WHERE vector MATCH ? AND k = 5) JOIN tasks USING (id)`);
  return { nearest: (vector: Float32Array) => query.all(vector), [Symbol.dispose]: () => void db.close() };
}
