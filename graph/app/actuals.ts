import type { actualsCommands } from '../contract/actuals.ts';
import type { Core, Feature } from './core.ts';
import type { History } from './history/index.ts';
import type { Runs } from './runs/index.ts';

export function openActuals(_core: Core, _runs: Runs, _history: History): Feature<typeof actualsCommands> {
  return { handlers: {} };
}
