export const backupCommands = {};

export type BackupEvents = Record<never, never>;
