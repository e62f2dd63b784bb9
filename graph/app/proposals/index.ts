import type { proposalCommands } from '../../contract/proposals.ts';
import type { Core, Feature } from '../core.ts';
import type { History } from '../history/index.ts';
import type { Runs } from '../runs/index.ts';

export function openProposals(_core: Core, _runs: Runs, _history: History): Feature<typeof proposalCommands> {
  return { handlers: {} };
}
