import { sort } from 'd3-array';
import { byModule } from '../../domain/scope.ts';
import { hoursOf } from '../../domain/work.ts';
import type { Context } from '../context.ts';
import { field, paragraph, type Block, type Span } from '../document.ts';
import { inlineValues } from '../inline-values.ts';

const MAX_HIGHLIGHTS = 5;
const TASKS_PER_HIGHLIGHT = 3;

/** The largest modules, each with its largest tasks. */
export function highlights({ offer, words }: Context): Block[] {
  const modules = byModule(offer.items.filter(({ optional }) => !optional));
  const shown = largest(modules, MAX_HIGHLIGHTS, ([, items]) => hoursOf(items));
  const points = shown.map(([module, items]): Span[] => {
    const titles = largest(items, TASKS_PER_HIGHLIGHT, ({ hours }) => hours ?? 0).map(({ title }) => title);
    const more = items.length > titles.length ? [words.moreDeliverables(items.length - titles.length)] : [];
    const text = [...titles, ...more].join('; ');
    return module ? [{ text: `${module}:`, bold: true }, { text: ` ${text}` }] : [{ text }];
  });
  if (modules.length > shown.length) points.push([{ text: words.moreAreas(modules.length - shown.length) }]);
  const items = points.map((spans) => ({ depth: 0, number: null, spans }));
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}

/** In the order that they stand in. */
function largest<T>(all: T[], count: number, sizeOf: (one: T) => number): T[] {
  const chosen = sort(all, (one) => -sizeOf(one)).slice(0, count);
  return all.filter((one) => chosen.includes(one));
}

export function glance(context: Context): Block[] {
  const { offer, words, showHours, number } = context;
  const { price, timeline, hours, items } = offer;
  const options = items.filter(({ optional }) => optional).length;
  const values = inlineValues(context);
  const fields = [
    price &&
      field(offer.model === 'fixed' ? words.fixedPrice : words.estimatedPrice, values.net, words.beforeTaxes),
    timeline && field(words.duration, values.weeks, words.team(number(timeline.people))),
    !price && showHours && hours !== null && field(words.effort, values.hours),
    field(words.scope, words.deliverables(items.length - options), options > 0 ? words.options(options) : ''),
  ];
  return [{ kind: 'figures', fields: fields.flatMap((some) => some || []) }];
}

export function signatures({ words, client, firm, edition }: Context): Block[] {
  const parties = [field(words.forClient, client), field(words.forSupplier, firm.name)];
  return [paragraph(words.accept(edition)), { kind: 'signatures', parties, blanks: words.blanks }];
}
