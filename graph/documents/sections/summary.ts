import { sum } from 'd3-array';
import { isFirm, phasesIn } from '../../domain/pricing/offer.ts';
import { byModule } from '../../domain/scope/scope.ts';
import type { Context } from '../context.ts';
import { field, paragraph, type Block, type Span } from '../document.ts';
import { inlineValues, shortened } from '../inline-values.ts';
import { packageGlance, packageNames } from './packages.ts';

const MAX_HIGHLIGHTS = 5;
const TASKS_PER_HIGHLIGHT = 4;
const MAX_OTHER_MODULES = 8;

/** The first modules, since a scope opens with what matters most to the client, each with its first tasks. */
export function highlights({ offer, words }: Context): Block[] {
  const modules = byModule(offer.items.filter(({ optional }) => !optional));
  const points = modules.slice(0, MAX_HIGHLIGHTS).map(([module, items]): Span[] => {
    const titles = items.map(({ title }) => title);
    const text = shortened(titles, TASKS_PER_HIGHLIGHT, words.moreDeliverables).join('; ');
    return module ? [{ text: `${module}:`, bold: true }, { text: ` ${text}` }] : [{ text }];
  });
  const rest = modules.slice(MAX_HIGHLIGHTS).map(([module]) => module || words.generalWork);
  const others = shortened(rest, MAX_OTHER_MODULES, words.otherAreas).join('; ');
  if (others) points.push([{ text: words.also, bold: true }, { text: ` ${others}` }]);
  const items = points.map((spans) => ({ depth: 0, number: null, spans }));
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}

export function glance(context: Context): Block[] {
  const { offer, words, showHours, number } = context;
  if (offer.packages) return [{ kind: 'figures', fields: packageGlance(context) }];
  const { price, timeline, hours, items } = offer;
  const options = items.filter(({ optional }) => optional).length;
  const offered = sum(phasesIn(offer).filter(isFirm), ({ itemIds }) => itemIds.length);
  const values = inlineValues(context);
  const fields = [
    price &&
      field(offer.model === 'fixed' ? words.fixedPrice : words.estimatedPrice, values.net, words.beforeTaxes),
    timeline && field(words.duration, values.weeks, words.team(number(timeline.people))),
    !price && showHours && hours !== null && field(words.effort, values.hours),
    field(words.scope, words.deliverables(offered), options > 0 ? words.options(options) : ''),
  ];
  return [{ kind: 'figures', fields: fields.flatMap((some) => some || []) }];
}

export function signatures(context: Context): Block[] {
  const { words, say, client, firm, edition, locale } = context;
  const packages = new Intl.ListFormat(locale, { type: 'disjunction' }).format(packageNames(context));
  const parties = [field(words.forClient, client), field(words.forSupplier, firm.name)];
  const choice = context.tickBoxes
    ? ` ${say('document.ticked')}`
    : packages && ` ${say('document.chosenPackage', { packages })}`;
  const accept =
    context.form === 'statement'
      ? say('document.statementAccept', { reference: edition })
      : words.accept(edition);
  return [paragraph(accept + choice), { kind: 'signatures', parties, blanks: words.blanks }];
}
