export const historyTables = `
  -- Finished tasks, with people's corrections applied. An id always stands for the same words: a task whose
  -- title, module or description changes gets a new one. The key stays, and is the same on every laptop.
  CREATE TABLE tasks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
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

  -- What a person did to a task, and the task as its source last gave it. Both are JSON.
  CREATE TABLE task_edits (key TEXT PRIMARY KEY, edit TEXT NOT NULL, original TEXT) STRICT;

  CREATE TABLE excluded_projects (project TEXT PRIMARY KEY) STRICT;

  -- The tasks that estimates may rest on.
  CREATE VIEW usable_tasks AS
    SELECT id, key, project, module, title, description, estimate, hours, started, completed FROM tasks
    WHERE project NOT IN excluded_projects;

  -- Its rowid is the task's id.
  CREATE VIRTUAL TABLE task_words USING fts5(
    title, module, description, content = '', contentless_delete = 1,
    tokenize = 'porter unicode61 remove_diacritics 2'
  );

  -- More room for pending words saves a large import most of its merging.
  INSERT INTO task_words (task_words, rank) VALUES ('hashsize', 32000000);

  -- Rises with every transaction that changes tasks, edits or entries, so that any process can tell.
  CREATE TABLE history_version (version INTEGER NOT NULL) STRICT;
  INSERT INTO history_version VALUES (0);

  -- The time entries behind a task's hours, as JSON, so that a later file adds to them without counting twice.
  CREATE TABLE task_entries (key TEXT PRIMARY KEY, entries TEXT NOT NULL) STRICT;

  CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    files TEXT NOT NULL,
    imported_at TEXT NOT NULL,
    added INTEGER NOT NULL,
    updated INTEGER NOT NULL
  ) STRICT;

  -- What undoing an import must put back, in JSON batches.
  CREATE TABLE import_changes (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    changes TEXT NOT NULL
  ) STRICT;

  -- The columns and units that a person chose for a header row.
  CREATE TABLE import_choices (header TEXT PRIMARY KEY, choices TEXT NOT NULL) STRICT;
`;
