export const historyTables = `
  CREATE TABLE tasks (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    project TEXT NOT NULL,
    module TEXT NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    estimate REAL,
    hours REAL NOT NULL,
    started TEXT,
    completed TEXT
  ) STRICT;

  -- The tasks that estimates may rest on.
  CREATE VIEW usable_tasks AS
    SELECT id, key, project, module, title, description, estimate, hours, started, completed FROM tasks;

  -- Its rowid is the task's id.
  CREATE VIRTUAL TABLE task_words USING fts5(
    title, module, description, content = '', contentless_delete = 1,
    tokenize = 'porter unicode61 remove_diacritics 2'
  );

  -- Rises with every transaction that changes usable_tasks, so that any process can tell when to refit.
  CREATE TABLE history_version (version INTEGER NOT NULL) STRICT;
  INSERT INTO history_version VALUES (0);
`;
