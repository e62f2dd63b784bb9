import { claimsIn, holds, type Facts } from '../text/claims.ts';
import { figuresOf } from './offer-figures.ts';
import { blockOn, isInline } from './placeholders.ts';
import { finderOf } from './privacy/names.ts';
import { insideForms, privateForms, type PrivateNames } from './privacy/private-names.ts';
import { stringsOf } from '../text/strings.ts';
import type { Proposal } from './revision.ts';

/** Something that a person should look at before the proposal is sent. */
export interface Flag {
  /**
   * `missing`: the text leaves out that table. `private`: a name or a word that is not for a client. `glyphs`: characters
   * that no font has, with a space between them. `uncleared`: such a name in a block that is not cleared for use.
   * `template`: such a name in the Word template.
   */
  kind: 'figure' | 'private' | 'uncleared' | 'placeholder' | 'missing' | 'glyphs' | 'template';
  text: string;
  /** Its place in the proposal's text; null when it is in any other field, or nowhere. */
  index: number | null;
}

type Placed = Flag & { index: number };

/** The fields that are not printed as words. */
const UNPRINTED = ['id', 'png', 'pictures'];
/** The editor stores typed braces behind backslashes. */
const BRACES = /\{\{([^{}\n]*)\}\}|\\\{\\\{[^{}\n]*\\\}\\\}/g;

/** Every string of the record takes the same check, so a new field cannot miss it. So do a Word template's words. */
export function flagsOf(proposal: Proposal, names: PrivateNames, wordTemplate = ''): Flag[] {
  const { title, client, firm, offer } = proposal;
  const parties = { title, client, firm: `${firm.name} ${firm.author}` };
  const forms = privateForms(names, parties);
  const own = [client, firm.name, firm.author];
  const work = [
    title,
    ...offer.items.flatMap(({ title, module }) => [title, module]),
    ...(names.raised ?? []),
  ];
  const inside = insideForms([...own, ...work]);
  // Outside the prose, a persona's name is a product's: "Import from Oracle".
  const insideElsewhere = inside.filter(({ needsCapital }) => !needsCapital);
  const finders = new Map([
    ['text', finderOf([...forms, ...inside])],
    // The terms and the other blocks serve every client, so this one's tasks excuse nothing in them.
    ['terms', finderOf([...forms, ...insideForms(own)])],
    ['blocks', finderOf(insideForms(own))],
    // The page is drawn from the very words that would excuse a name, and they may have been the firm's.
    ['needs', finderOf([...privateForms({ ...names, raised: [] }, parties), ...insideElsewhere])],
  ]);
  const findElsewhere = finderOf([...forms, ...insideElsewhere]);
  const check = (text: string, field = ''): Placed[] => [
    ...(finders.get(field) ?? findElsewhere)(text).map(({ text, index }): Placed => ({
      kind: 'private',
      text,
      index,
    })),
    ...strayPlaceholders(text, field),
  ];

  const { text, blocks = [], ...fields } = proposal;
  const findNames = finderOf(forms);
  const uncleared = blocks
    .filter(({ id }) => !names.clearedIds?.includes(id))
    .flatMap(({ text }) => findNames(text))
    .map(({ text, index }): Placed => ({ kind: 'uncleared', text, index }));
  const elsewhere = stringsOf({ ...fields, blocks, wordTemplate })
    .filter(({ path }) => !path.some((name) => UNPRINTED.includes(name)))
    .flatMap(({ text, path }) => check(text, path[0]));
  return [
    ...[...strayFigures(proposal), ...check(text, 'text')].sort((a, b) => a.index - b.index),
    ...new Map([...uncleared, ...elsewhere].map((flag) => [flag.text, { ...flag, index: null }])).values(),
    ...missingBlocks(proposal),
  ];
}

/** What a Word template's own words add. */
export function templateFlagsOf(proposal: Proposal, names: PrivateNames, wordTemplate: string): Flag[] {
  const known = new Set(flagsOf(proposal, names).map(({ text }) => text));
  return flagsOf(proposal, names, wordTemplate).flatMap(({ text }) =>
    known.has(text) ? [] : { kind: 'template', text, index: null },
  );
}

/** Only the text speaks of the offer's figures. A task or a term has numbers of its own. */
function strayFigures({ text, title, client, firm, offer, addendum, language }: Proposal): Placed[] {
  const titles = [title, client, firm.name, ...offer.items.map((item) => item.title)];
  const facts: Facts = {
    figures: [...figuresOf(offer), ...(addendum ? figuresOf({ ...offer, price: addendum.price }) : [])],
    quotable: titles.filter((quoted) => /\d/.test(quoted) && text.includes(quoted)),
    forbiddenNames: [],
  };
  return claimsIn(text, facts, language)
    .filter((claim) => !holds(claim, facts))
    .map(({ text, index }) => ({ kind: 'figure', text, index }));
}

/** The text takes every placeholder, the library's blocks those inside a sentence, and any other field none. */
function strayPlaceholders(text: string, field: string): Placed[] {
  const lineAt = (index: number): string =>
    text.slice(text.lastIndexOf('\n', index) + 1).split('\n', 1)[0] ?? '';
  const isFilled = ({ 1: name = '', index }: RegExpExecArray): boolean =>
    isInline(name.trim())
      ? ['text', 'terms', 'blocks'].includes(field)
      : field === 'text' && !!blockOn(lineAt(index));
  return [...text.matchAll(BRACES)]
    .filter((match) => !isFilled(match))
    .map(({ 0: text, index }) => ({ kind: 'placeholder', text: text.replaceAll('\\', ''), index }));
}

function missingBlocks({ text, offer, changes }: Proposal): Flag[] {
  const placed = text.split('\n').map(blockOn);
  const needed = [
    'scope',
    'price',
    ...(changes ? (['changes'] as const) : []),
    ...(offer.items.some(({ optional }) => optional) ? (['options'] as const) : []),
  ] as const;
  return needed
    .filter((block) => !placed.includes(block))
    .map((block) => ({ kind: 'missing', text: `{{${block}}}`, index: null }));
}
