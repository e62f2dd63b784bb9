import { z } from 'zod';
import { taskHoursSchema } from '../scope/scope.ts';

/** A `total` stands for a whole project, where a sheet has one row for each. */
export const workKindSchema = z.enum(['feature', 'bug', 'support', 'meeting', 'total']);
export type WorkKind = z.infer<typeof workKindSchema>;

/** A finished task of the firm. Project, module and description may be blank. */
export const pastTaskSchema = z.object({
  /** The same for every import of this task, on every laptop. */
  key: z.string().min(1),
  project: z.string(),
  module: z.string(),
  title: z.string().min(1),
  description: z.string(),
  /** The hours that the team expected beforehand. */
  estimate: taskHoursSchema.positive().nullable(),
  hours: taskHoursSchema.positive(),
  started: z.iso.date().nullable(),
  completed: z.iso.date().nullable(),
  /** The titles of the ticket just above it and of its epic; their ids where the file lacks the titles. */
  parent: z.string().optional(),
  epic: z.string().optional(),
  /** Left out where the file does not say. */
  kind: workKindSchema.optional(),
});
export type PastTask = z.infer<typeof pastTaskSchema>;

/** Only the fields that a person changed, so that a newer export still updates the others. */
export const correctionSchema = pastTaskSchema.omit({ key: true }).partial();
export type Correction = z.infer<typeof correctionSchema>;

/** What a person did to a task. It outlasts every later import of that task. */
export interface TaskEdit {
  deleted: boolean;
  correction: Correction;
}

export const TASK_FIELDS = pastTaskSchema.keyof().options;

export function sameTask(a: PastTask, b: PastTask): boolean {
  return TASK_FIELDS.every((field) => a[field] === b[field]);
}

/** The time that one person logged on a task at one moment. */
export const timeEntriesSchema = z.array(
  z.object({
    /** Blank where the file names nobody. */
    person: z.string(),
    /** One date; both readings of a date such as 03/04/2025; or none where the file gave none. */
    days: z.array(z.iso.date()).max(2),
    /** The starting time, or blank. */
    clock: z.string(),
    hours: z.number(),
    /** What looks like a tracker's key in its description. */
    issue: z.string().optional(),
  }),
);
export type TimeEntry = z.infer<typeof timeEntriesSchema>[number];
