import { z } from 'zod';
import {
  estimateSchema,
  outcomeSchema,
  questionOf,
  type Estimate,
} from '../../../domain/estimate/estimate.ts';
import { arriveAt, type ManagerStep, type Position } from '../../../domain/estimate/position.ts';
import { mergeDraft } from '../../../domain/scope/merge-draft.ts';
import { emptyOutline } from '../../../domain/scope/outline.ts';
import { applyEdit } from '../../../domain/scope/scope-edit.ts';
import { emptyScope, scopeSchema, type Task } from '../../../domain/scope/scope.ts';
import { languageSchema } from '../../../domain/text/language.ts';
import { sayIn } from '../../../domain/text/say.ts';
import { calibrationSchema, taskEstimateSchema } from '../../../domain/hours/stored.ts';
import { revisionSchema } from '../../../domain/proposal/revision.ts';
import { withContract } from './contracts.ts';
import { fromFormat1 } from './hours.ts';

// In format 1 the graph's state was the record, and the person's edits were kept apart and laid over it.

const reviewSchema = z.object({
  overrides: z.record(z.string(), z.object({ hours: z.number(), note: z.string() })),
  accepted: z.array(z.string()),
  rejected: z.record(z.string(), z.array(z.string())),
});

const runSchema = z.object({
  estimate: z.object({
    id: z.string(),
    name: z.string(),
    client: z.string(),
    outcome: outcomeSchema,
    language: languageSchema,
  }),
  status: z.string(),
  edits: z.object({
    scope: z.object({ draftNumber: z.int(), value: scopeSchema }).nullable(),
    review: reviewSchema,
    pricing: z.unknown(),
    proposal: z.string().nullable(),
  }),
  /** A checkpoint lacks the channels that no node had written yet. */
  state: z.looseObject({
    source: z.looseObject({}),
    complexity: z.string().nullish(),
    brief: z.string().optional(),
    drafted: scopeSchema.default(emptyScope),
    scope: scopeSchema.default(emptyScope),
    draftNumber: z.int().default(0),
    feedback: z.array(z.string()).default([]),
    decision: z.string().nullish(),
    estimating: z.array(z.string()).default([]),
    estimates: z.record(z.string(), taskEstimateSchema).default({}),
    calibration: calibrationSchema.nullish(),
    commentary: z.string().nullish(),
    review: reviewSchema.optional(),
    status: z.enum(['validated', 'needs_review']).default('needs_review'),
    proposal: z.string().nullish(),
  }),
});
type Run = z.infer<typeof runSchema>;

/** Gives nothing for a file that does not hold what format 1 held. */
export function upgradeFile(file: unknown): unknown {
  const { data } = z.looseObject({ run: runSchema, revisions: z.array(revisionSchema) }).safeParse(file);
  const estimate = data && estimateSchema.safeParse(documentOf(data.run)).data;
  return (
    estimate && {
      ...data,
      id: data.run.estimate.id,
      estimate: withContract(estimate, data.revisions, data.run.estimate.id),
    }
  );
}

export function upgradeRun(run: unknown): Estimate {
  return estimateSchema.parse(documentOf(runSchema.parse(run)));
}

function documentOf(run: Run): unknown {
  const { estimate, edits, state } = run;
  // An edit of an earlier draft is in the state already. One of a later draft means that the state is out of date.
  const shown = edits.scope && edits.scope.draftNumber >= state.draftNumber ? edits.scope.value : state.scope;
  const tasks = shown.tasks.map((task) => withReview(task, run));
  const outline = applyEdit(mergeDraft(emptyOutline, state.drafted), {
    kind: 'set',
    fields: { ...shown, tasks },
  });
  const position = positionOf(run, tasks);
  const pending = new Set(position.step === 'estimate_task_hours' ? state.estimating : []);
  const estimated = tasks.filter(({ id }) => id in state.estimates && !pending.has(id));
  const asked = (task: Task): string =>
    questionOf({ ...task, rejected: state.review?.rejected[task.id] ?? [] }, null);
  return {
    ...estimate,
    sources: [{ ...state.source, id: 'first', name: '', notes: [] }],
    complexity: state.complexity,
    brief: state.brief,
    outline,
    draftNumber: Math.max(state.draftNumber, edits.scope?.draftNumber ?? 0),
    ...fromFormat1(state.scope.tasks, state.estimates, state.calibration ?? null),
    estimatedFor: Object.fromEntries(estimated.map((task) => [task.id, asked(task)])),
    commentary: JSON.stringify(edits.review) === JSON.stringify(state.review) ? state.commentary : null,
    pricing: edits.pricing,
    proposal: { drafted: state.proposal ?? null, edited: edits.proposal },
    position,
  };
}

/** An override was exact, so it becomes a fixed line and no total moves. */
function withReview(task: Task, { edits: { review }, estimate }: Run): Task {
  const decided = {
    ...task,
    accepted: review.accepted.includes(task.id),
    rejected: review.rejected[task.id] ?? [],
  };
  const override = review.overrides[task.id];
  if (!override) return decided;
  const replaced = task.ownEstimate !== null && task.ownEstimate !== override.hours;
  const note = [
    override.note,
    replaced && sayIn(estimate.language)('estimates.earlierOwnHours', { hours: task.ownEstimate ?? 0 }),
  ];
  return { ...decided, ownEstimate: override.hours, fixed: true, note: note.filter(Boolean).join('\n') };
}

function positionOf({ status, state }: Run, tasks: Task[]): Position {
  const waitsFor = (node: string): boolean => `branch:to:${node}` in state;
  const hasHours = !!state.calibration && tasks.length > 0 && tasks.every(({ id }) => id in state.estimates);
  const at = (step: ManagerStep): Position => arriveAt(step, { verdict: state.status });

  if (
    status === 'scope_gate' ||
    status === 'review_gate' ||
    status === 'validated' ||
    status === 'needs_review'
  ) {
    // Without its checkpoint, an estimate goes back as far as what is left of it allows.
    if (status === 'scope_gate' || !hasHours)
      return at(tasks.length > 0 || state.draftNumber > 0 ? 'human_gate_structure' : 'classifier_agent');
    return status === 'review_gate' ? at('human_gate_analysis') : arriveAt('end', { verdict: status });
  }
  if (waitsFor('structure_agent')) {
    const feedback = (state.decision === 'redraft' && state.feedback.at(-1)) || '';
    return arriveAt('structure_agent', { answer: { action: 'redraft', feedback, reply: null } });
  }
  if (state.draftNumber === 0 && tasks.length === 0) return at('classifier_agent');
  const waiting = (
    ['human_gate_structure', 'analysis_agent', 'human_gate_analysis', 'proposal_agent'] as const
  ).find(waitsFor);
  if (waiting) return at(waiting);
  return at(
    state.decision === 'finish'
      ? 'end'
      : state.decision === 'estimate'
        ? 'estimate_task_hours'
        : 'human_gate_structure',
  );
}
