import type { Language } from '../../graph/domain/language.ts';
import { graphSettingsSchema } from '../../graph/domain/settings.ts';
import type { NodeConfig } from '../../graph/workflow/context.ts';
import type { Ports } from '../../graph/workflow/ports.ts';

/** A firm with no history, no embedding model and no language model, but for what is given. */
export function portsWith(given: Partial<Ports> = {}) {
  return {
    evidence: { examples: async () => [] },
    embedder: { embed: async () => null },
    languageModel: () => null,
    ...given,
  } as Ports;
}

export function configFor(language: Language): NodeConfig {
  const preferences = { ...graphSettingsSchema.parse({}), engine: 'built-in' as const };
  const constraints = { deadline: null, budget: null };
  return { context: { author: '', firm: '', client: '', project: '', language, constraints, preferences } };
}
