import { isFirm, type Offer } from '../pricing/offer.ts';
import { sumOfPrices } from '../pricing/price.ts';
import type { Pricing } from '../pricing/pricing.ts';
import { sumOfTimelines } from '../pricing/timeline.ts';
import { hoursOf } from '../pricing/work.ts';

/** The offer as a client takes it who stops after this phase. Each phase has its own price, so none of them changes. */
export function upToPhase(offer: Offer, lastPhaseId: string | null | undefined, pricing: Pricing): Offer {
  const last = offer.phases?.findIndex((phase) => phase.id === lastPhaseId && isFirm(phase)) ?? -1;
  if (!offer.phases || last < 0) return offer;
  const phases = offer.phases.map((phase, at) =>
    at > last ? { ...phase, model: 'indicative' as const } : phase,
  );
  const taken = phases.filter(isFirm);
  const timelines = taken.flatMap(({ timeline }) => timeline ?? []);
  return {
    ...offer,
    phases,
    model: taken.some(({ model }) => model === 'time') ? 'time' : 'fixed',
    overheads: taken.flatMap(({ overheads }) => overheads),
    hours: offer.hours && hoursOf(taken),
    timeline: offer.timeline && sumOfTimelines(timelines, { ...pricing, start: offer.timeline.start }),
    price: offer.price && sumOfPrices(taken.flatMap(({ price }) => price ?? [])),
  };
}
