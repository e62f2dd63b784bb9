import type { Change } from '../../domain/estimate/change.ts';
import { estimatedLines, faultIn, unestimated, type Estimate } from '../../domain/estimate/estimate.ts';
import { hoursAnswerSchema, type Answer } from '../../domain/estimate/position.ts';
import { reportOn } from '../agents/analysis/report.ts';
import { contextOf } from '../context.ts';
import { handBack, take } from '../document.ts';
import { figuresIn, type Node } from '../nodes.ts';
import type { Ports } from '../ports.ts';
import { askPerson } from './ask.ts';

export function analysisGate(ports: Ports): Node {
  return async (state, config) => {
    const context = contextOf(config);
    // A run that was reopened, or lost its checkpoint, comes here without the analyst's report.
    const report = take(ports, config, (estimate) => state.report ?? reportOn(figuresIn(estimate), context));
    const answer = askPerson(report, hoursAnswerSchema);
    return handBack(ports, config, (estimate) => [
      { kind: 'fields', fields: answer.action === 'reestimate' ? {} : withoutDrafts(estimate) },
      wayOn(estimate, answer, context.preferences.GRAPH_PROPOSAL_ENABLED),
    ]);
  };
}

/** They speak of the scope and the sources as they were. */
function withoutDrafts({ proposal, needs }: Estimate): Pick<Estimate, 'proposal' | 'needs'> {
  return { proposal: { ...proposal, drafted: null }, needs: { ...needs, drafted: [] } };
}

function wayOn(estimate: Estimate, answer: Answer, writesProposals: boolean): Change {
  if (answer.action === 'back_to_scope' || faultIn(estimate))
    return { kind: 'goTo', step: 'human_gate_structure' };
  // Hours that are about to change must be seen before anything is validated.
  if (answer.action !== 'finish' || unestimated(estimate).length > 0)
    return { kind: 'goTo', step: 'estimate_task_hours' };
  const settled = estimatedLines(estimate).every((line) => !line.unsettled);
  return {
    kind: 'goTo',
    step: answer.wantProposal && writesProposals ? 'proposal_agent' : 'end',
    verdict: answer.validate && settled ? 'validated' : 'needs_review',
  };
}
