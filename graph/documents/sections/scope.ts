import { moneyFormat } from '../../domain/pricing/money.ts';
import type { Item } from '../../domain/pricing/offer.ts';
import { byModule } from '../../domain/scope/scope.ts';
import { hoursOf } from '../../domain/pricing/work.ts';
import type { Context } from '../context.ts';
import { bullets, paragraph, table, TICK_BOX, type Block, type Row } from '../document.ts';
import { forEachPhase, phaseNotes } from './phases.ts';

export const scope = forEachPhase((context, phase) => [
  ...deliverables(context),
  ...phaseNotes(context, phase),
]);

function deliverables(context: Context): Block[] {
  const { offer, say, showHours, columnHours } = context;
  const row = (kind: Row['kind'], title: string, hours: string): Row => ({
    kind,
    cells: showHours ? [title, hours] : [title],
  });
  const sumOf = (some: { hours: number | null }[]): string =>
    some.some(({ hours }) => hours === null) ? say('document.incomplete') : columnHours(hoursOf(some));
  const included = offer.items.filter(({ optional }) => !optional);
  const modules = byModule(included);
  const overheads = offer.overheads.map(({ name, hours }) =>
    row('item', name || say('pricing.projectManagement'), columnHours(hours)),
  );
  const rows = [
    ...modules.flatMap(([module, items]) => [
      ...(module || modules.length > 1
        ? [row('group', module || say('document.generalWork'), sumOf(items))]
        : []),
      ...items.map((item) => ({
        ...row('item', item.title, hoursCell(item, context)),
        note: noteOn(item, context),
      })),
    ]),
    ...(overheads.length > 0
      ? [row('group', say('document.acrossTheProject'), sumOf(offer.overheads)), ...overheads]
      : []),
    ...(showHours ? [row('total', say('document.total'), sumOf([...included, ...offer.overheads]))] : []),
  ];
  return [
    table(
      showHours ? [say('document.deliverable'), say('document.hours')] : [say('document.deliverable')],
      rows,
    ),
  ];
}

export function options(context: Context): Block[] {
  const {
    offer: { items, price },
    showHours,
    locale,
    say,
    tickBoxes,
  } = context;
  const isPriced = ({ id }: Item): boolean => !price || id in price.options;
  const priceCell = ({ id }: Item): string[] => {
    if (!price) return [];
    const amount = price.options[id];
    return [amount === undefined ? say('document.onRequest') : moneyFormat(locale, price)(amount)];
  };
  const rows = items
    .filter(({ optional }) => optional)
    .map((item): Row => ({
      kind: 'item',
      cells: [
        item.title,
        ...(showHours ? [hoursCell(item, context)] : []),
        ...priceCell(item),
        ...(tickBoxes ? [isPriced(item) ? TICK_BOX : ''] : []),
      ],
      note: noteOn(item, context),
    }));
  const titles = [
    say('document.option'),
    ...(showHours ? [say('document.hours')] : []),
    ...(price ? [say('document.priceBeforeTaxes')] : []),
    ...(tickBoxes ? [say('document.add')] : []),
  ];
  return rows.length > 0
    ? [paragraph(tickBoxes ? say('document.tickOptions') : say('document.optionsLead')), table(titles, rows)]
    : [];
}

export function assumptions(context: Context): Block[] {
  return bullets(context.assumptions);
}

export function exclusions({ exclusions, say }: Context): Block[] {
  return bullets(
    exclusions.map(({ title, deferred }) => (deferred ? say('document.deferred', { title }) : title)),
  );
}

/** The line's description, and then its acceptance criteria. */
function noteOn({ description, acceptance = '' }: Item, { say }: Context): string {
  const criteria = acceptance.split('\n').flatMap((line) => line.replace(/^\s*[-*•] /, '').trim() || []);
  if (criteria.length === 0) return description;
  const listed =
    criteria.length > 1 ? criteria.map((criterion) => `\n• ${criterion}`).join('') : ` ${criteria[0]}`;
  return `${description.trim()}\n${say('document.acceptedWhen')}${listed}`.trim();
}

function hoursCell({ hours }: Item, { say, columnHours }: Context): string {
  return hours === null ? say('document.toBeEstimated') : columnHours(hours);
}
