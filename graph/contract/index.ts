import type { z } from 'zod';
import type { Result } from '../domain/errors.ts';
import { accuracyCommands, type AccuracyEvents } from './accuracy.ts';
import { actualsCommands } from './actuals.ts';
import { assistantCommands } from './assistant.ts';
import { backupCommands, type BackupEvents } from './backups.ts';
import type { FileRef, OutputOfCommand } from './command.ts';
import { contractCommands } from './contracts.ts';
import { engineCommands, type EngineEvents } from './engines.ts';
import { historyCommands, type HistoryEvents } from './history.ts';
import { libraryCommands, type LibraryEvents } from './library.ts';
import { pipelineCommands, type PipelineEvents } from './pipeline.ts';
import { pricingCommands } from './pricing.ts';
import { proposalCommands, type ProposalEvents } from './proposals.ts';
import { recordingCommands, type RecordingEvents } from './recordings.ts';
import { runCommands, type RunEvents } from './runs.ts';
import { settingsCommands, shellCommands, type ShellEvents } from './shell.ts';
import { teamCommands, type TeamEvents } from './team.ts';

/** Everything that the window and the command line can ask for. */
export const commands = {
  ...shellCommands,
  ...settingsCommands,
  ...runCommands,
  ...recordingCommands,
  ...assistantCommands,
  ...historyCommands,
  ...accuracyCommands,
  ...engineCommands,
  ...pricingCommands,
  ...proposalCommands,
  ...libraryCommands,
  ...contractCommands,
  ...pipelineCommands,
  ...actualsCommands,
  ...backupCommands,
  ...teamCommands,
};

export type CommandName = keyof typeof commands;
export type InputOf<Name extends CommandName> = z.input<(typeof commands)[Name]['input']>;
export type OutputOf<Name extends CommandName> = OutputOfCommand<(typeof commands)[Name]>;

/** Calls a command, and throws a `UserError` if it fails. */
export type Call = <Name extends CommandName>(
  name: Name,
  ...input: undefined extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>]
) => Promise<OutputOf<Name>>;

export type Events = ShellEvents &
  RunEvents &
  RecordingEvents &
  HistoryEvents &
  AccuracyEvents &
  EngineEvents &
  ProposalEvents &
  LibraryEvents &
  PipelineEvents &
  BackupEvents &
  TeamEvents;
export type EventName = keyof Events;

/** `window.precedent`: the window's only way out. */
export interface Bridge {
  call(name: CommandName, input: unknown): Promise<Result<unknown>>;
  /** Turns a dropped or picked file into a reference that commands accept. */
  grant(file: File): Promise<Result<FileRef>>;
  onEvent(listener: (name: EventName, payload: unknown) => void): void;
  /** Answers `window.closing`. */
  readyToClose(): void;
}
