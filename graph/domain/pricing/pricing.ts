import { z } from 'zod';
import { prioritySchema } from '../scope/scope.ts';
import { languageSchema } from '../text/language.ts';

export const MAX_AMOUNT = 1e11;
export const MAX_ROUNDING = 1_000_000;

/** In whole units of the currency, as a person types it. */
const amount = z.number().nonnegative().max(MAX_AMOUNT);
const percent = z.number().min(0).max(100);

export const currencySchema = z.string().regex(/^[A-Z]{3}$/);

/** Per hour. Null means that nobody has set it, and nothing is assumed in its place. */
const roleSchema = z.object({
  name: z.string(),
  rate: amount.nullable().default(null),
  cost: amount.nullable().default(null),
});
export type Role = z.infer<typeof roleSchema>;

/** The role of a card that nobody has filled in. A document prints it in its own language. */
export const DEFAULT_ROLE = 'Consultant';

export const rateCardSchema = z.object({
  currency: currencySchema.default('EUR'),
  /** The first serves every task that names none. */
  roles: z
    .array(roleSchema)
    .min(1)
    .default(() => [{ name: DEFAULT_ROLE, rate: null, cost: null }]),
});
export type RateCard = z.infer<typeof rateCardSchema>;

/** Work that grows with the tasks' hours. With no name it is project management, in the document's language. */
const overheadSchema = z.object({
  name: z.string().default(''),
  percent,
  role: z.string().nullable().default(null),
});

/** A licence, hosting or support: `price` is the client's, `cost` is the firm's. */
const expenseSchema = z.object({
  name: z.string(),
  price: amount,
  cost: amount.default(0),
  every: z.enum(['once', 'month', 'year']).default('once'),
});

/** With no name it is called after when it is due, in the document's language. */
export const milestoneSchema = z.object({
  name: z.string().default(''),
  due: z.enum(['signing', 'midpoint', 'delivery']),
  percent,
});
export type Milestone = z.infer<typeof milestoneSchema>;

/** `time` is time and materials. An `indicative` phase gives an idea of the price, and is not part of the offer. */
export const billingSchema = z.enum(['fixed', 'time', 'indicative']);

/** Null follows the estimate's own terms. */
const phaseTermsSchema = z.object({
  model: billingSchema.nullable(),
  milestones: z.array(milestoneSchema).nullable(),
  /** What the client checks before the phase counts as delivered. */
  acceptance: z.string(),
});
export type PhaseTerms = z.infer<typeof phaseTermsSchema>;

export const MAX_PACKAGES = 3;

/** It takes the lines down to a priority, so a new line finds its place. `exceptions` say otherwise, by line id. */
const packageSchema = z.object({
  id: z.string(),
  name: z.string(),
  downTo: prioritySchema,
  exceptions: z.record(z.string(), z.boolean()),
});
export type Package = z.infer<typeof packageSchema>;

/** What is negotiated with one client, and so never carries over from the defaults. */
const planSchema = z.object({
  /** Null reads it from the client's words, as with the deadline. */
  budget: z.object({ amount, currency: currencySchema }).nullable().default(null),
  /** A price before taxes, and the discount that gave it. Another discount or currency gives it up. */
  target: z.object({ amount, currency: currencySchema, discountPercent: percent }).optional(),
  deadline: z.iso.date().nullable().default(null),
  phases: z.record(z.string(), phaseTermsSchema).default({}),
  packages: z.array(packageSchema).max(MAX_PACKAGES).default([]),
  /** For a line's id, the lines that it cannot do without. They replace those that the catalogue knows of. */
  neededIds: z.record(z.string(), z.array(z.string())).default({}),
});
export type Plan = z.infer<typeof planSchema>;

export const noPlan: Plan = planSchema.parse({});

export const MONDAY_TO_FRIDAY = [1, 2, 3, 4, 5];

const people = z.number().min(0.1).max(500);

/** How the proposal looks. Nothing here moves a figure, so it may change after validation. */
export const presentationSchema = z.object({
  paper: z.enum(['A4', 'Letter']).default('A4'),
  /** Null shows none beside a fixed price, since the two together give away the rate and the contingency. */
  showHours: z.boolean().nullable().default(null),
  validDays: z.int().min(1).max(365).default(30),
  /** Blank takes the next in the firm's sequence, at the first export. */
  reference: z.string().default(''),
  /** The client's legal name, tax number and address, a line each. */
  clientDetails: z.string().default(''),
});
export type Presentation = z.infer<typeof presentationSchema>;

/** The commercial terms of one estimate. New estimates start from the copy in the settings. */
export const pricingSchema = rateCardSchema.extend({
  /** `time` is time and materials. */
  model: z.enum(['fixed', 'time']).default('fixed'),
  /** The total that a fixed price and the timeline allow for. */
  confidence: z.enum(['p50', 'p80', 'p90']).default('p80'),
  /** Each line of a fixed price is rounded up to a multiple of this; 0 keeps the cents, and null rounds as people do. */
  roundTo: z.int().min(0).max(MAX_ROUNDING).nullable().default(null),
  overheads: z.array(overheadSchema).default([]),
  expenses: z.array(expenseSchema).default([]),
  /** That of the expenses and of `roundTo`, from when a card in another currency is taken until they are converted. */
  costsCurrency: currencySchema.nullable().default(null),
  discountPercent: percent.default(0),
  vatPercent: percent.default(0),
  withholdingPercent: percent.default(0),
  milestones: z.array(milestoneSchema).default((): Milestone[] => [
    { name: '', due: 'signing', percent: 30 },
    { name: '', due: 'midpoint', percent: 40 },
    { name: '', due: 'delivery', percent: 30 },
  ]),
  people: people.default(1),
  /** By role name. With it, each role works at its own pace, and a role that is left out has one person. */
  peopleByRole: z.record(z.string(), people).nullable().default(null),
  /** Sunday is 0. */
  workingDays: z.array(z.int().min(0).max(6)).min(1).default(MONDAY_TO_FRIDAY),
  daysOff: z.array(z.iso.date()).default([]),
  /** One person's hours on this project. */
  hoursPerWeek: z.number().min(1).max(80).default(32),
  start: z.iso.date().nullable().default(null),
  /** The document's language; null follows the client's. */
  language: languageSchema.nullable().default(null),
  presentation: presentationSchema.prefault({}),
  plan: planSchema.prefault({}),
});
export type Pricing = z.infer<typeof pricingSchema>;

/** The card's role of that name, whatever its case; the first for a task that names none. */
export function findRole({ roles }: RateCard, name: string | null): Role | undefined {
  const key = (text: string): string => text.trim().toLowerCase();
  return name?.trim() ? roles.find((role) => key(role.name) === key(name)) : roles[0];
}
