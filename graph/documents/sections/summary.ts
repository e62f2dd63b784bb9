import { moneyFormat } from '../../domain/money.ts';
import type { InlinePlaceholder } from '../../domain/placeholders.ts';
import type { Context } from '../context.ts';
import { field, paragraph, type Block } from '../document.ts';

const MAX_NAMED_MODULES = 7;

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

export function inlineValues(context: Context): Record<InlinePlaceholder, string> {
  const { offer, words, locale, number, day } = context;
  const { price, timeline, hours } = offer;
  const money = (key: 'net' | 'total'): string =>
    price
      ? moneyFormat(locale, price, { trailingZeroDisplay: 'stripIfInteger' })(price[key])
      : words.toBeConfirmed;
  const modules = [
    ...new Set(offer.items.flatMap(({ module, optional }) => (optional || !module ? [] : [module]))),
  ];
  const named =
    modules.length > MAX_NAMED_MODULES + 1
      ? [...modules.slice(0, MAX_NAMED_MODULES), words.otherAreas]
      : modules;
  return {
    client: context.client || words.theClient,
    firm: context.firm.name || words.theSupplier,
    project: context.title,
    modules: new Intl.ListFormat(locale).format(named) || words.theTasksBelow,
    hours: hours === null ? words.toBeConfirmed : `${number(hours)}\u00a0h`,
    weeks: timeline ? words.weeks(timeline.weeks) : words.toBeConfirmed,
    net: money('net'),
    total: money('total'),
    expiry: day(context.expiry),
  };
}
