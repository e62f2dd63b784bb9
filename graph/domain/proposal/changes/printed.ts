import { z } from 'zod';

/** A line of the table of changes. A value that did not apply is blank. */
const rowSchema = z.object({
  /** The client's name for it: a deliverable, a phase, an assumption. Blank for a figure of the whole offer. */
  title: z.string(),
  /** What of it has changed. */
  aspect: z.string(),
  before: z.string(),
  after: z.string(),
});
export type ChangeRow = z.infer<typeof rowSchema>;

/** The changes in words. A revision keeps them so, and needs no other revision to be printed. */
export const describedSchema = z.object({
  rows: z.array(rowSchema),
  /** The parts that were reworded, which no table could show. */
  reworded: z.array(z.string()),
});
export type Described = z.infer<typeof describedSchema>;

export const printedChangesSchema = describedSchema.extend({
  version: z.int().positive(),
  date: z.iso.date(),
});
