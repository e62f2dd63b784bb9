import { isFirm, type Offer } from '../pricing/offer.ts';
import type { Pricing } from '../pricing/pricing.ts';
import { sumOfPhases } from '../pricing/quote.ts';

/** The offer as a client takes it who stops after this phase. Each phase has its own price, so none of them changes. */
export function upToPhase(offer: Offer, lastPhaseId: string | null | undefined, pricing: Pricing): Offer {
  const last = offer.phases?.findIndex((phase) => phase.id === lastPhaseId && isFirm(phase)) ?? -1;
  if (!offer.phases || last < 0) return offer;
  const phases = offer.phases.map((phase, at) =>
    at > last ? { ...phase, model: 'indicative' as const } : phase,
  );
  return { ...offer, phases, ...sumOfPhases(phases, { ...pricing, start: offer.timeline?.start ?? null }) };
}
