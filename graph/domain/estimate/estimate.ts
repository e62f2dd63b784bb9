import { z } from 'zod';
import { needsSchema, noNeeds } from '../scope/client-needs.ts';
import { changeOrderSchema } from '../contracts/change-order.ts';
import { contractSchema, sentSchema } from '../contracts/contract.ts';
import { grainOf, grainSchema, type Grain } from '../hours/grain.ts';
import { linesOf, type Line } from '../hours/lines.ts';
import { calibrationSchema, taskEstimateSchema } from '../hours/stored.ts';
import { pricingSchema } from '../pricing/pricing.ts';
import { choicesSchema } from '../settings/library.ts';
import { picturesSchema } from '../text/pictures.ts';
import { emptyOutline, outlineSchema, scopeOf } from '../scope/outline.ts';
import { complexitySchema, faultOf, type Task } from '../scope/scope.ts';
import { noUndo, undoSchema } from '../scope/undo.ts';
import { languageSchema, type Language, type Localised } from '../text/language.ts';
import { positionSchema } from './position.ts';
import { sourceSchema } from './source.ts';

export const outcomeSchema = z.enum(['open', 'sent', 'won', 'lost']);
export type Outcome = z.infer<typeof outcomeSchema>;

/** The document. It holds all of one estimate that a person would miss, and outlives any run of the graph. */
export const estimateSchema = z.object({
  name: z.string(),
  client: z.string(),
  outcome: outcomeSchema.default('open'),
  /** The client's. */
  language: languageSchema,
  sources: z.array(sourceSchema),
  complexity: complexitySchema.nullable().default(null),
  brief: z.string().default(''),

  outline: outlineSchema.default(emptyOutline),
  undo: undoSchema.default(noUndo),
  /** Counts the arrivals at the first gate. An answer names the one that it was given at, so it counts once. */
  draftNumber: z.int().default(0),

  /** Whether the lines are features or tickets, where the person has said so. */
  grain: grainSchema.nullable().default(null),
  /** The evidence for each line's hours, by its id. With `calibration`, `linesOf` gives every figure. */
  estimates: z.record(z.string(), taskEstimateSchema).default({}),
  /** The question that each piece of evidence answers, and the history and settings that it came from. */
  estimatedFor: z.record(z.string(), z.string()).default({}),
  estimatedFrom: z.string().nullable().default(null),
  calibration: calibrationSchema.nullable().default(null),
  /** A language model's words on the report; null on the built-in engine, and once a line has changed. */
  commentary: z.string().nullable().default(null),

  pricing: pricingSchema,
  /** Markdown. The person's text, once there is one, stands until they drop it. */
  proposal: z
    .object({ drafted: z.string().nullable(), edited: z.string().nullable() })
    .default({ drafted: null, edited: null }),
  pictures: picturesSchema.default({}),
  /** What the client told us, for the proposal's first page. */
  needs: needsSchema.default(noNeeds),
  /** The same words in both languages, as the person typed or accepted them. */
  translations: z.array(z.object({ en: z.string(), es: z.string() })).default([]),
  /** The id of the revision that the proposal opens by comparing itself with. */
  changesSince: z.string().nullable().default(null),
  /** Its template, and its blocks from the library. */
  blocks: choicesSchema.default({}),

  /** Who answers for it. */
  owner: z.string().default(''),
  /** One for each exported revision, oldest first. */
  sent: z.array(sentSchema).default([]),
  lostReason: z.string().default(''),
  /** Set as it is won. From then on the estimate is locked, and new work is a change order. */
  contract: contractSchema.nullable().default(null),
  changeOrder: changeOrderSchema.nullable().default(null),
  /** Set as its actual hours go to the history. `margin` is a share of what the work earned. */
  delivery: z.object({ date: z.iso.date(), margin: z.number().nullable() }).nullable().default(null),

  position: positionSchema,
});
export type Estimate = z.infer<typeof estimateSchema>;

export function estimatedLines({ outline, estimates, calibration }: Estimate): Line[] {
  return linesOf(scopeOf(outline).tasks, estimates, calibration);
}

/** Why the scope cannot be approved. A change order may add no work at all. */
export function faultIn({ outline, changeOrder }: Estimate): Localised | null {
  const scope = scopeOf(outline);
  return changeOrder && scope.tasks.length === 0 ? null : faultOf(scope);
}

/** The proposal's, which may differ from the client's brief. */
export function documentLanguage({ pricing, language }: Pick<Estimate, 'pricing' | 'language'>): Language {
  return pricing.language ?? language;
}

/** The person's choice, or else what the lines look like. */
export function grainIn({ grain, outline }: Pick<Estimate, 'grain' | 'outline'>): Grain {
  return grain ?? grainOf(scopeOf(outline).tasks);
}

/** All of a line that its evidence depends on. */
export function questionOf({ title, description, module, rejected }: Task, grain: Estimate['grain']): string {
  return JSON.stringify([title, description, module, rejected, grain]);
}

/** The lines that are new, or have changed since their evidence was found. */
export function unestimated({ outline, estimatedFor, grain }: Estimate): Task[] {
  return scopeOf(outline).tasks.filter((task) => estimatedFor[task.id] !== questionOf(task, grain));
}
