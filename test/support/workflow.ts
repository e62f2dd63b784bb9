import { emptyScope, newTask } from '../../graph/domain/scope.ts';
import { graphSettingsSchema } from '../../graph/domain/settings.ts';
import type { RunContext } from '../../graph/workflow/context.ts';

export function runContext(
  preferences: Partial<RunContext['preferences']> = {},
  language = 'en',
): RunContext {
  return {
    author: 'Alex',
    firm: 'Fieldnote',
    client: 'Harbourlight',
    project: 'Marina',
    language,
    constraints: { deadline: null, budget: null },
    preferences: { ...graphSettingsSchema.parse({}), engine: 'built-in', ...preferences },
  };
}

export const scopeOf = (...titles: string[]) => ({
  ...emptyScope,
  tasks: titles.map((title) => newTask({ id: title, title })),
});
