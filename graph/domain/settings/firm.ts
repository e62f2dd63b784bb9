import { z } from 'zod';
import { firmSizeSchema } from '../hours/firm-size.ts';
import { rateCardSchema } from '../pricing/pricing.ts';

/** All that a client's document may say of the firm. */
export const letterheadSchema = z.object({
  name: z.string().default(''),
  author: z.string().default(''),
  /** Legal name, tax number and address, a line each. */
  legalDetails: z.string().default(''),
  /** Email, telephone and web address, a line each. */
  contact: z.string().default(''),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .default('#1d3b53'),
  logo: z
    .object({
      /** A PNG in base64, which the window draws from the chosen image. */
      png: z.base64().max(2_000_000),
      width: z.int().positive(),
      height: z.int().positive(),
    })
    .nullable()
    .default(null),
});
export type Letterhead = z.infer<typeof letterheadSchema>;

/** The consultancy, as its proposals present it. */
export const firmSchema = letterheadSchema.extend({
  /** Of proposal numbers. Blank takes the default one. */
  numberPattern: z.string().default(''),
  /** Cards that an estimate may take in place of the one in the default pricing. */
  rateCards: z.array(rateCardSchema.extend({ name: z.string() })).default([]),
  referenceSizes: z.array(firmSizeSchema).max(2000).default([]),
});
export type Firm = z.infer<typeof firmSchema>;
