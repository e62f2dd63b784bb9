import type { Estimate } from '../../domain/estimate/estimate.ts';
import { findClient } from '../../domain/estimate/pipeline.ts';
import { firstChoices } from '../../domain/proposal/templates/chosen.ts';
import type { Database } from '../../storage/database.ts';
import { EstimateStore } from '../../storage/estimate-store.ts';
import { readLibrary } from '../../storage/library-store.ts';
import { readSettings } from '../../storage/settings-store.ts';

/** What a new estimate takes from the settings, and from its client's record. */
export function defaultsFor(
  db: Database,
  client: string,
): Pick<Estimate, 'client' | 'owner' | 'pricing' | 'blocks'> {
  const { pricing, firm } = readSettings(db);
  const known = client.trim() ? findClient(new EstimateStore(db).list(), client) : undefined;
  const presentation = { ...pricing.presentation, ...(known && { clientDetails: known.details }) };
  return {
    client,
    owner: firm.author.trim(),
    pricing: { ...pricing, presentation },
    blocks: firstChoices(readLibrary(db)),
  };
}
