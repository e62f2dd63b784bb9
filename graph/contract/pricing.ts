import { z } from 'zod';
import { MAX_AMOUNT, pricingSchema } from '../domain/pricing/pricing.ts';
import { scopeEditSchema } from '../domain/scope/scope-edit.ts';
import { byId, takes } from './command.ts';

const amount = z.number().nonnegative().max(MAX_AMOUNT);

/** For the command line. They move no hours, so a validated estimate stays validated. */
export const pricingCommands = {
  /** One hourly rate for every role that the estimate names. */
  'pricing.setRate': takes(byId.extend({ rate: amount })).gives(),
  /** Takes the price before taxes to this figure, by a discount. */
  'pricing.setTarget': takes(byId.extend({ target: amount })).gives(),
  /** New terms, with the edits to the lines' phases, priorities and options that go with them. */
  'pricing.setTerms': takes(
    byId.extend({ pricing: pricingSchema, edits: z.array(scopeEditSchema).default([]) }),
  ).gives(),
  /** Gives the titles of the lines that it moved to a later phase. */
  'pricing.fit': takes(byId.extend({ budget: amount })).gives<string[]>(),
};
