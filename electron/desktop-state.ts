import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { writeWhole } from '../graph/storage/whole-file.ts';

const stateSchema = z.object({
  bounds: z.object({ width: z.int(), height: z.int() }).default({ width: 1440, height: 900 }),
  maximised: z.boolean().default(false),
  workspace: z.enum(['own', 'sample']).default('own'),
});
export type DesktopState = z.infer<typeof stateSchema>;

const file = (): string => join(app.getPath('userData'), 'desktop.json');

// This is a convenience: when it cannot be read or written, the window opens as it does the first time.

export function readDesktopState(): DesktopState {
  try {
    return stateSchema.parse(JSON.parse(readFileSync(file(), 'utf8')));
  } catch {
    return stateSchema.parse({});
  }
}

export async function updateDesktopState(change: Partial<DesktopState>): Promise<void> {
  await writeWhole(file(), JSON.stringify({ ...readDesktopState(), ...change })).catch(() => {});
}
