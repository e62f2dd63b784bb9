import { Send } from '@langchain/langgraph';
import type { HoursRequest } from './evidence.ts';
import type { State } from './state.ts';

export function hoursRequests({ scope, estimating, review }: State): HoursRequest[] {
  const wanted = new Set(estimating);
  return scope.tasks
    .filter((task) => wanted.has(task.id))
    .map((task) => ({ task, rejected: review.rejected[task.id] ?? [] }));
}

export function oneBranchPerTask(state: State): Send[] {
  return hoursRequests(state).map((request) => new Send('estimate_task_hours', request));
}
