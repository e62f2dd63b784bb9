export const actualsTables = `
  -- What an estimate's work really took. Each value is JSON.
  CREATE TABLE actuals (
    estimate_id TEXT PRIMARY KEY REFERENCES estimates ON DELETE CASCADE,
    actuals TEXT NOT NULL,
    -- The tasks that were last offered to the history, and those of them that it took.
    offered TEXT NOT NULL,
    added TEXT NOT NULL
  ) STRICT;
`;
