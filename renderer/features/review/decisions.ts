import { applyReviewEdit, type ReviewEdit } from '../../../graph/domain/review.ts';
import { call } from '../../api.ts';
import { afterSaving, editRun, useOpenRun } from '../../stores/run.ts';

export function decide(edit: ReviewEdit): void {
  const { run } = useOpenRun.getState();
  if (run) editRun({ review: applyReviewEdit(run.review, edit) });
}

/** Replaces a task's rejected precedents, and estimates it again. */
export function reject(runId: string, id: string, precedents: string[]): Promise<void> {
  decide({ kind: 'reject', id, precedents });
  return afterSaving(() => call('runs.reestimate', { id: runId, taskIds: [id] }));
}
