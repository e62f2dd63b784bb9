import type { engineCommands } from '../../contract/engines.ts';
import type { Ports } from '../../workflow/ports.ts';
import type { Core, Feature } from '../core.ts';

export interface Engines extends Feature<typeof engineCommands> {
  languageModel: Ports['languageModel'];
}

export function openEngines(_core: Core): Engines {
  return { handlers: {}, languageModel: () => null };
}
