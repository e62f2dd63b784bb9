export const historyCommands = {};

export interface HistoryEvents {
  /** Tasks were added, corrected or removed. */
  'history.changed': undefined;
}
