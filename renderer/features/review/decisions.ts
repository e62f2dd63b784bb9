import { create } from 'zustand';
import { applyReviewEdit, type ReviewEdit } from '../../../graph/domain/review.ts';
import { call } from '../../api.ts';
import { afterSaving, editRun, useOpenRun } from '../../stores/run.ts';

/** Rejecting a precedent runs the graph for a moment, which must not swallow what is typed meanwhile. */
export const useReestimating = create<string | null>(() => null);

export function decide(edit: ReviewEdit): void {
  const { run } = useOpenRun.getState();
  if (run) editRun({ review: applyReviewEdit(run.review, edit) });
}

/** Replaces a task's rejected precedents, and estimates it again. */
export async function reject(runId: string, id: string, precedents: string[]): Promise<void> {
  decide({ kind: 'reject', id, precedents });
  useReestimating.setState(runId, true);
  try {
    await afterSaving(() => call('runs.reestimate', { id: runId, taskIds: [id] }));
    await call('runs.wait', { id: runId });
  } finally {
    useReestimating.setState(null, true);
  }
}
