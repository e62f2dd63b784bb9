import { claimsIn, holds, type Facts, type Unit } from './claims.ts';
import type { Offer, Price } from './offer.ts';
import { blockOn, isInline, PLACEHOLDER } from './placeholders.ts';
import type { Proposal } from './revision.ts';
import { byModule } from './scope.ts';
import { hoursOf } from './work.ts';

/** Something that a person should look at before the proposal is sent. */
export interface Flag {
  /** `missing`: the text leaves out that table. `private`: a name or a word that is not for a client. */
  kind: 'figure' | 'private' | 'placeholder' | 'missing';
  text: string;
  /** Its place in the proposal's text; null when it is in the scope or the details, or nowhere. */
  index: number | null;
}

/** The personas, and the words of the reliability report and of the margin. */
const INSIDE_WORDS = [
  ...['Morpheus', 'Neo', 'Tank', 'Trinity', 'Oracle', 'P10', 'P50', 'P80', 'P90'],
  ...['margin', 'precedent', 'precedents', 'grounded', 'contingency', 'confidence is', 'chance of loss'],
  ...['margen', 'precedente', 'precedentes', 'contingencia', 'confianza es'],
].flatMap((word) => [word, word.charAt(0).toUpperCase() + word.slice(1)]);

export interface PrivateNames {
  projects: string[];
  clients: string[];
}

/** Tests that a name stands in none of the texts as whole words, whatever its case. */
export function absentFrom(texts: readonly string[]): (name: string) => boolean {
  const wordsOf = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, ' ')
      .trim()} `;
  const said = texts.map(wordsOf).join('\n');
  return (name) => /\p{L}/u.test(name) && !said.includes(wordsOf(name));
}

/**
 * What a proposal must not say. A name is let through when it is part of this client's or firm's own; a past
 * project's also when it is in this one's title; and an inside word when the tasks use it too, as in a migration
 * from Oracle. The title does not excuse another client, because a duplicate starts with its original's.
 */
export function forbiddenNames(
  { projects, clients }: PrivateNames,
  own: { title: string; client: string; firm: string },
  tasks: readonly { title: string; module: string }[],
): string[] {
  const titles = tasks.flatMap(({ title, module }) => [title, module]);
  return [
    ...new Set([
      ...clients.filter(absentFrom([own.client, own.firm])),
      ...projects.filter(absentFrom(Object.values(own))),
      ...INSIDE_WORDS.filter(absentFrom([...Object.values(own), ...titles])),
    ]),
  ];
}

export function flagsOf(proposal: Proposal, privateNames: PrivateNames): Flag[] {
  const { text, title, client, firm, offer, language } = proposal;
  const ownNames = [title, client, firm.name];
  const forbidden = forbiddenNames(privateNames, { title, client, firm: firm.name }, offer.items);
  const present = (names: readonly string[], within: string): string[] =>
    names.filter((name) => within.includes(name));
  const facts: Facts = {
    figures: figuresOf(offer),
    quotable: present([...ownNames, ...offer.items.map((item) => item.title)], text).filter((quoted) =>
      /\d/.test(quoted),
    ),
    forbiddenNames: present(forbidden, text),
  };
  const typed = claimsIn(text, facts, language)
    .filter((claim) => !holds(claim, facts))
    .map(({ text, index, figure }): Flag => ({ kind: figure ? 'figure' : 'private', text, index }));

  const scope = scopeText(proposal);
  const named = present(forbidden, scope).filter((name) => !INSIDE_WORDS.includes(name));
  const inScope = named.filter((name) =>
    claimsIn(scope, { figures: [], quotable: [], forbiddenNames: [name] }, language).some(
      ({ figure }) => !figure,
    ),
  );
  return [
    ...[...typed, ...strayPlaceholders(text)].sort((a, b) => (a.index ?? 0) - (b.index ?? 0)),
    ...inScope.map((name): Flag => ({ kind: 'private', text: name, index: null })),
    ...missingBlocks(proposal),
  ];
}

/** Every typed word outside the text. A duplicate or a saved rate card brings some from another client's offer. */
function scopeText({ title, offer, assumptions, exclusions, clientDetails, terms }: Proposal): string {
  const { lines = [], recurring = [], payments = [] } = offer.price ?? {};
  const charges = [...offer.overheads, ...lines, ...recurring, ...payments].map(({ name }) => name);
  const items = offer.items.flatMap(({ module, title, description }) => [module, title, description]);
  return [
    title,
    ...items,
    ...assumptions,
    ...exclusions.map(({ title }) => title),
    ...charges,
    clientDetails,
    terms,
  ].join('\n');
}

function strayPlaceholders(text: string): Flag[] {
  const lineAt = (index: number): string =>
    text.slice(text.lastIndexOf('\n', index) + 1).split('\n', 1)[0] ?? '';
  return [...text.matchAll(PLACEHOLDER)]
    .filter(({ 1: name = '', index }) => !isInline(name) && !blockOn(lineAt(index)))
    .map(({ 0: text, index }) => ({ kind: 'placeholder', text, index }));
}

function missingBlocks({ text, offer }: Proposal): Flag[] {
  const placed = text.split('\n').map(blockOn);
  const needed = [
    'scope',
    'price',
    ...(offer.items.some(({ optional }) => optional) ? (['options'] as const) : []),
  ] as const;
  return needed
    .filter((block) => !placed.includes(block))
    .map((block) => ({ kind: 'missing', text: `{{${block}}}`, index: null }));
}

function figuresOf({ items, overheads, hours, timeline, price }: Offer): Facts['figures'] {
  const included = items.filter(({ optional }) => !optional);
  const modules = byModule(included).map(([, some]) => hoursOf(some));
  const values: Record<Unit, (number | null | undefined)[]> = {
    hours: [
      hours,
      hours && hoursOf(included),
      ...modules,
      ...[...items, ...overheads].map((some) => some.hours),
    ],
    weeks: [timeline?.weeks],
    count: [included.length, items.length - included.length, modules.length],
    percent: price
      ? [price.discount, price.vat, price.withholding, ...price.payments].map(({ percent }) => percent)
      : [],
    money: price ? amountsOf(price) : [],
  };
  return Object.entries(values).flatMap(([unit, some]) =>
    some.flatMap((value) => (value ? [{ unit: unit as Unit, value }] : [])),
  );
}

function amountsOf(price: Price): (number | null)[] {
  const { lines, discount, vat, withholding, payments, recurring } = price;
  const money = [
    ...[price.subtotal, price.net, price.net + vat.amount, price.total, ...Object.values(price.options)],
    ...[...lines, ...recurring, discount, vat, withholding].map(({ amount }) => amount),
    ...payments.flatMap(({ net, total }) => [net, total]),
  ];
  return [...money.map((amount) => amount / 10 ** price.decimals), ...lines.map(({ rate }) => rate)];
}
