export const revisionTables = `
  -- No foreign key: a colleague's revision may arrive without its estimate.
  CREATE TABLE revisions (
    id TEXT PRIMARY KEY,
    estimate_id TEXT NOT NULL,
    version INTEGER NOT NULL,
    issued_at TEXT NOT NULL,
    revision TEXT NOT NULL
  ) STRICT;
  CREATE INDEX revisions_by_estimate ON revisions (estimate_id, version, issued_at);

  CREATE TRIGGER revisions_are_frozen BEFORE UPDATE ON revisions
  BEGIN SELECT RAISE(ABORT, 'A revision never changes.'); END;

  CREATE TRIGGER revisions_go_with_their_estimate AFTER DELETE ON estimates
  BEGIN DELETE FROM revisions WHERE estimate_id = OLD.id; END;
`;
