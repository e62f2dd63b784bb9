/** Both tables can be rebuilt from the tasks. */
export const searchTables = `
  -- A task's title as a sqlite-vec float vector, made by the named embedding model.
  CREATE TABLE task_vectors (
    task_id INTEGER PRIMARY KEY REFERENCES tasks ON DELETE CASCADE,
    model TEXT NOT NULL,
    vector BLOB NOT NULL
  ) STRICT;
  CREATE INDEX task_vectors_by_model ON task_vectors (model);

  -- The latest fit of the hours model. Its stamp names the history, vectors and method that it came from.
  CREATE TABLE hours_fit (stamp TEXT PRIMARY KEY, fit BLOB NOT NULL) STRICT;
`;
