import type { EventEmitter } from 'node:events';
import type { Command, Handlers } from '../contract/command.ts';
import type { EventName, Events } from '../contract/index.ts';
import type { Databases } from '../storage/open.ts';
import type { FileGrants } from './files.ts';
import type { Host } from './host.ts';

export type EventBus = Pick<
  EventEmitter<{ [Name in EventName]: [payload: Events[Name]] }>,
  'emit' | 'on' | 'off'
>;

/** What every feature of an open workspace is built on. */
export interface Core extends Databases {
  /** The workspace's folder. */
  dir: string;
  /** The folder for what belongs to this laptop and to no workspace, such as keys and models. */
  dataDir: string;
  sample: boolean;
  host: Host;
  files: FileGrants;
  /** Reaches the other features and the window. Its listeners end with the workspace. */
  events: EventBus;
}

export interface Feature<Commands extends Record<string, Command>> {
  handlers: Handlers<Commands>;
  /** Stops its timers and workers. The databases close after it. */
  close?(): void | Promise<void>;
}
