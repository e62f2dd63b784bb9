import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { runCommands } from '../../contract/runs.ts';
import { lateEdit } from '../../domain/late-edit.ts';
import { hasEnded, type Run, type RunStatus } from '../../domain/run.ts';
import type { EstimateStore } from '../../storage/estimate-store.ts';
import type { Driver } from './driver.ts';
import { figuresOf } from './snapshot.ts';

type Edit = z.output<(typeof runCommands)['runs.save']['input']>;

export async function saveEdit(edit: Edit, driver: Driver, store: EstimateStore): Promise<void> {
  const { id, name, client, outcome, ...parts } = edit;
  const run = await driver.get(id);
  const figures =
    (parts.scope || parts.review) &&
    figuresOf({ ...run, scope: parts.scope?.value ?? run.scope, review: parts.review ?? run.review });
  const change = { name, client, outcome, ...figures };
  if (await store.update(id, change, { parts, when: ({ status }) => isAllowed(edit, run, status) })) return;
  throw lateEdit();
}

/** The figures that a person has validated change only by reopening the estimate. */
function isAllowed({ scope, review, pricing }: Edit, run: Run, status: RunStatus): boolean {
  if (scope) return status === 'scope_gate' && scope.draftNumber === run.draftNumber;
  const repriced =
    pricing && !isDeepStrictEqual({ ...pricing, presentation: run.pricing.presentation }, run.pricing);
  return !(hasEnded(status) && (review || repriced));
}
