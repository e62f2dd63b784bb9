import { z } from 'zod';
import type { Problem } from '../domain/errors.ts';
import { settingsSchema, type GraphSettings, type Settings } from '../domain/settings/settings.ts';
import { fileRefSchema, nothing, takes, type FileRef } from './command.ts';

const workspaceKindSchema = z.enum(['own', 'sample']);
export type WorkspaceKind = z.infer<typeof workspaceKindSchema>;

export interface WorkspaceStatus {
  kind: WorkspaceKind;
  /** Why the workspace could not be opened. Only the shell's and the backups' commands work then. */
  problem: Problem | null;
}

export interface SettingsView {
  settings: Settings;
  /** Values from environment variables, which win over `settings.graph`. */
  environment: Partial<GraphSettings>;
}

/** These work with no workspace open. A dialog gives null when it is dismissed. */
export const shellCommands = {
  'workspace.status': takes(nothing).gives<WorkspaceStatus>(),
  'workspace.open': takes(z.object({ kind: workspaceKindSchema })).gives<WorkspaceStatus>(),
  'files.chooseTarget': takes(z.object({ name: z.string() })).gives<FileRef | null>(),
  'files.chooseFolder': takes(nothing).gives<FileRef | null>(),
  /** The estimate files that were double-clicked since the last call. */
  'files.takeOffered': takes(nothing).gives<FileRef[]>(),
  'files.reveal': takes(z.object({ file: fileRefSchema })).gives(),
};

export const settingsCommands = {
  'settings.get': takes(nothing).gives<SettingsView>(),
  /** Replaces the sections that are given. */
  'settings.update': takes(z.partialRecord(settingsSchema.keyof(), z.looseObject({}))).gives<SettingsView>(),
  /** The sample workspace's meetings, to start an estimate from; none elsewhere. */
  'sample.meetings': takes(nothing).gives<{ name: string; client: string; file: FileRef }[]>(),
};

export type MenuAction =
  | 'new-estimate'
  | 'open-estimate-file'
  | 'import-history'
  | 'estimates'
  | 'history'
  | 'accuracy'
  | 'flow'
  | 'settings'
  | 'guide'
  | 'palette'
  | 'back-up'
  | 'restore';

export interface ShellEvents {
  /** Another workspace is open, or this one was restored: everything that the window holds is stale. */
  'workspace.replaced': undefined;
  'settings.changed': undefined;
  'files.offered': undefined;
  'menu.chosen': MenuAction;
  /** The window is about to close, and stays open until it has saved its edits. */
  'window.closing': undefined;
}
