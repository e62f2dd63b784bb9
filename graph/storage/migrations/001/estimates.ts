export const estimateTables = `
  CREATE TABLE settings (
    section TEXT PRIMARY KEY,
    value TEXT NOT NULL
  ) STRICT;

  -- The checkpoint is the truth about a run. Its status and figures are copied here for the list.
  CREATE TABLE estimates (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    client TEXT NOT NULL,
    outcome TEXT NOT NULL,
    language TEXT NOT NULL,
    engine TEXT NOT NULL,
    status TEXT NOT NULL,
    problem TEXT,
    owner_pid INTEGER,
    task_count INTEGER NOT NULL DEFAULT 0,
    expected_hours REAL,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL
  ) STRICT;

  -- The source, and the person's edits: scope, review, pricing and proposal, each as JSON.
  CREATE TABLE estimate_parts (
    estimate_id TEXT NOT NULL REFERENCES estimates ON DELETE CASCADE,
    part TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (estimate_id, part)
  ) STRICT;

  CREATE TABLE steps (
    estimate_id TEXT NOT NULL REFERENCES estimates ON DELETE CASCADE,
    id TEXT NOT NULL,
    step TEXT NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (estimate_id, id)
  ) STRICT;
`;
