import { z } from 'zod';

/** The consultancy, as its proposals present it. */
export const firmSchema = z.object({
  name: z.string().default(''),
  author: z.string().default(''),
});
export type Firm = z.infer<typeof firmSchema>;
