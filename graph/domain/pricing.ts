import { z } from 'zod';

/** The commercial terms of one estimate. New estimates start from the copy in the settings. */
export const pricingSchema = z.object({});
export type Pricing = z.infer<typeof pricingSchema>;
