import { z } from 'zod';
import type { Problem } from '../errors.ts';
import type { Kind, Values } from './changes.ts';

export const authorSchema = z.string().trim().max(100);

/** These belong to the laptop, so no backup carries them to another. */
export const teamSettingsSchema = z.object({
  folder: z.string().nullable().default(null),
  /** What colleagues see beside this laptop's changes. Blank takes the name on proposals. */
  name: authorSchema.default(''),
  shareRateCards: z.boolean().default(false),
});
export type TeamSettings = z.infer<typeof teamSettingsSchema>;

/** A file in the folder that has not been taken in. `incomplete` ones are still on their way, or damaged. */
export interface HeldFile {
  name: string;
  reason: 'incomplete' | 'newer' | 'invalid';
}

export interface Waiting {
  /** Changes made here that could not be written to the folder. */
  outgoing: number;
  incoming: HeldFile[];
  problem: Problem | null;
}

/** The changes of one kind that came from one person in one minute. */
export interface Arrival {
  author: string;
  kind: Kind | 'task';
  changes: number;
  receivedAt: string;
}

/** Two files that may be versions of one, or different work, and how they count until somebody says. */
export interface Guess {
  files: [earlier: string, later: string];
  versions: boolean;
}

export interface TeamStatus extends TeamSettings, Waiting {
  /** False in the sample workspace. */
  available: boolean;
  author: string;
  syncing: boolean;
  conflicts: number;
  guesses: Guess[];
  /** The latest first. */
  arrivals: Arrival[];
}

interface Side<K extends Kind> {
  id: string;
  author: string;
  writtenAt: string;
  value: Values[K] | null;
}

/** A record that people changed without seeing each other's change. The first side is in use. */
export type Conflict = {
  [K in Kind]: { kind: K; key: string; subject: string; sides: Side<K>[] };
}[Exclude<Kind, 'revision'>];

/** A frozen proposal that came through the folder. */
export interface SharedRevision {
  id: string;
  author: string;
  title: string;
  client: string;
  version: number;
  date: string;
  draft: boolean;
}
