import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { runCommands } from '../../contract/runs.ts';
import { applyChange, changesOfSave } from '../../domain/estimate/change.ts';
import type { Estimate } from '../../domain/estimate/estimate.ts';
import { alreadyWon, lateEdit } from '../../domain/estimate/late-edit.ts';
import type { EstimateStore } from '../../storage/estimate-store.ts';
import { noSuchEstimate } from './driver.ts';

type Save = z.output<(typeof runCommands)['runs.save']['input']>;

export async function save({ id, ...edits }: Save, store: EstimateStore): Promise<void> {
  const saved = await store.update(id, (stored) => {
    const estimate = changesOfSave(stored, edits).reduce(applyChange, stored);
    if (stored.contract && !isDeepStrictEqual(agreedIn(estimate), agreedIn(stored))) throw alreadyWon();
    // The figures that a person has validated change only by reopening the estimate.
    if (stored.position.verdict && !isDeepStrictEqual(figuresOf(estimate), figuresOf(stored)))
      throw lateEdit();
    return { estimate };
  });
  if (!saved) throw noSuchEstimate(id);
}

function agreedIn(estimate: Estimate): unknown {
  const { outcome, proposal, needs, translations, pricing, blocks } = estimate;
  return [figuresOf(estimate), outcome, proposal, needs, translations, pricing.language, blocks];
}

function figuresOf({
  outline,
  grain,
  changeOrder,
  pricing: { presentation, language, ...terms },
}: Estimate): unknown {
  return [outline, grain, terms, changeOrder];
}
