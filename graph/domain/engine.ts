import { z } from 'zod';

export const engineNameSchema = z.enum(['built-in', 'laptop', 'server']);
export type EngineName = z.infer<typeof engineNameSchema>;

export const effortSchema = z.enum(['low', 'medium', 'high']);
export type Effort = z.infer<typeof effortSchema>;

/** Which model setting a request uses. `agent` serves both structure and recovery. */
export type ModelRole = 'classifier' | 'agent' | 'analysis' | 'proposal';

export interface Usage {
  model: string;
  inputTokens: number;
  outputTokens: number;
}

export const engineSettingsSchema = z.object({
  chosen: engineNameSchema.default('built-in'),
});
