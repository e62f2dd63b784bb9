import type { FlowShape, Step } from '../../../graph/domain/estimate/flow.ts';
import { hasEnded, type Run } from '../../../graph/domain/estimate/run.ts';

export type NodeState = Step['status'] | 'waiting' | 'skipped';

const BY_URGENCY = ['running', 'failed', 'stopped', 'paused', 'done'] as const;

export function stateOf(
  id: string,
  byNode: Map<string, Step[]>,
  shape: FlowShape,
  run: Pick<Run, 'status'> & { proposed: boolean },
): NodeState {
  const steps = byNode.get(id) ?? [];
  const own = BY_URGENCY.find((status) => steps.some((step) => step.status === status));
  if (own) return own;
  const parent = id.split('/').slice(0, -1).join('/');
  if (parent)
    return ['done', 'skipped'].includes(stateOf(parent, byNode, shape, run)) ? 'skipped' : 'waiting';

  // A copy of an estimate has no steps from before it was made.
  if (hasEnded(run.status)) return id === 'proposal_agent' && !run.proposed ? 'skipped' : 'done';
  const later = shape.nodes.slice(shape.nodes.findIndex(({ name }) => name === id) + 1);
  return later.some(({ name }) => byNode.has(name)) ? 'done' : 'waiting';
}
