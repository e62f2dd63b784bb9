import { moneyFormat } from '../../domain/money.ts';
import type { InlinePlaceholder } from '../../domain/placeholders.ts';
import { byModule } from '../../domain/scope.ts';
import { hoursOf } from '../../domain/work.ts';
import type { Context } from '../context.ts';
import { field, paragraph, type Block } from '../document.ts';

const MAX_NAMED_MODULES = 5;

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
  return {
    client: context.client || words.theClient,
    firm: context.firm.name || words.theSupplier,
    project: context.title,
    modules: moduleList(context),
    hours: hours === null ? words.toBeConfirmed : `${number(hours)}\u00a0h`,
    weeks: timeline ? words.weeks(timeline.weeks) : words.toBeConfirmed,
    net: money('net'),
    total: money('total'),
    expiry: day(context.expiry),
  };
}

/** A long list names only the largest modules. */
function moduleList({ offer, words, locale }: Context): string {
  const modules = byModule(offer.items.filter(({ module, optional }) => module && !optional));
  const largest = modules.toSorted(([, a], [, b]) => hoursOf(b) - hoursOf(a)).slice(0, MAX_NAMED_MODULES - 1);
  const names =
    modules.length > MAX_NAMED_MODULES
      ? [...largest.map(([name]) => name), words.otherAreas(modules.length - largest.length)]
      : modules.map(([name]) => name);
  return new Intl.ListFormat(locale).format(names) || words.theTasksBelow;
}
