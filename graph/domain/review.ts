import { z } from 'zod';
import { taskHoursSchema } from './scope.ts';

/** A person's decisions at the second gate, keyed by task id. */
export const reviewSchema = z.object({
  overrides: z.record(z.string(), z.object({ hours: taskHoursSchema, note: z.string() })),
  /** Red tasks whose placeholder range the person accepts. */
  accepted: z.array(z.string()),
  /** The precedents that must not count for a task. */
  rejected: z.record(z.string(), z.array(z.string())),
});
export type Review = z.infer<typeof reviewSchema>;

export const emptyReview: Review = { overrides: {}, accepted: [], rejected: {} };

export function sameReview(one: Review, other: Review): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
