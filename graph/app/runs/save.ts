import type { z } from 'zod';
import type { runCommands } from '../../contract/runs.ts';
import { UserError } from '../../domain/errors.ts';
import { hasEnded } from '../../domain/run.ts';
import type { EstimateRow, EstimateStore } from '../../storage/estimate-store.ts';
import type { Driver } from './driver.ts';
import { figuresOf } from './snapshot.ts';

type Edit = z.output<(typeof runCommands)['runs.save']['input']>;

export async function saveEdit(edit: Edit, driver: Driver, store: EstimateStore): Promise<void> {
  const { id, name, client, outcome, ...parts } = edit;
  const { scope, review, pricing } = parts;
  const run = scope || review ? await driver.get(id) : undefined;
  const figures =
    run && figuresOf({ ...run, scope: scope?.value ?? run.scope, review: review ?? run.review });
  // What a person has validated changes only by reopening it.
  const editable = ({ status }: EstimateRow): boolean =>
    scope
      ? status === 'scope_gate' && scope.draftNumber === run?.draftNumber
      : !(review || pricing) || !hasEnded(status);
  if (await store.update(id, { name, client, outcome, ...figures }, { parts, when: editable })) return;
  driver.row(id);
  throw new UserError({
    en: 'The estimate has moved on since this change was made, so it was not saved. Reopen that step and make it again.',
    es: 'La estimación ha avanzado desde que se hizo este cambio, así que no se ha guardado. Reabre ese paso y repítelo.',
  });
}
