export const teamTables = `
  -- The team folder's files that this workspace has written or read. It keeps the bytes of those it wrote, to
  -- put them in the folder whenever they are not there.
  CREATE TABLE team_files (
    id INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    author TEXT NOT NULL,
    written_at TEXT NOT NULL,
    received_at TEXT NOT NULL,
    changes INTEGER NOT NULL,
    bytes BLOB
  ) STRICT;

  -- Each shared record's versions that nothing has replaced. The workspace held the 'winner' at the last sync.
  CREATE TABLE team_versions (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    file_id INTEGER NOT NULL REFERENCES team_files,
    state TEXT NOT NULL,
    replaces TEXT NOT NULL,
    value TEXT,
    PRIMARY KEY (kind, key, file_id)
  ) STRICT;
  CREATE INDEX team_arrived ON team_versions (kind) WHERE state = 'arrived';
  CREATE INDEX team_rivals ON team_versions (kind, key) WHERE state = 'rival';

  -- The stamp that each kind of record had when it was last compared with its winners.
  CREATE TABLE team_scans (kind TEXT PRIMARY KEY, stamp TEXT NOT NULL) STRICT;

  -- The ids of the estimate files that an estimate has passed through, as JSON, and its digest after the last.
  CREATE TABLE estimate_trails (
    estimate_id TEXT PRIMARY KEY REFERENCES estimates ON DELETE CASCADE,
    trail TEXT NOT NULL,
    digest TEXT NOT NULL
  ) STRICT;
`;
