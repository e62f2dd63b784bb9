import { moneyFormat } from '../domain/money.ts';
import type { InlinePlaceholder } from '../domain/placeholders.ts';
import { byModule } from '../domain/scope.ts';
import { hoursOf } from '../domain/work.ts';
import type { Context } from './context.ts';

const MAX_NAMED_MODULES = 5;
const MAX_NAMED_EXCLUSIONS = 4;

/** What each placeholder inside a sentence stands for. */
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
    firstModule: words.quoted(offer.items.find(({ optional }) => !optional)?.module || words.generalWork),
    excluded: exclusionList(context),
    deadline: context.deadline ? words.quoted(context.deadline) : words.toBeConfirmed,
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

function exclusionList({ exclusions, words, locale }: Context): string {
  const named =
    exclusions.length > MAX_NAMED_EXCLUSIONS ? exclusions.slice(0, MAX_NAMED_EXCLUSIONS - 1) : exclusions;
  const names = named.map(({ title, deferred }) =>
    deferred ? words.forLater(words.quoted(title)) : words.quoted(title),
  );
  if (named !== exclusions) names.push(words.otherItems(exclusions.length - named.length));
  return new Intl.ListFormat(locale).format(names) || words.whatIsNotListed;
}
