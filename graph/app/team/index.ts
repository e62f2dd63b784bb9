import type { teamCommands } from '../../contract/team.ts';
import type { Core, Feature } from '../core.ts';
import type { Runs } from '../runs/index.ts';

export function openTeam(_core: Core, _runs: Runs): Feature<typeof teamCommands> {
  return { handlers: {} };
}
