import { needs } from './sections/needs.ts';
import { readText } from '../domain/proposal/markdown/read.ts';
import { BLOCK_PLACEHOLDERS, type BlockPlaceholder } from '../domain/proposal/placeholders.ts';
import type { Revision } from '../domain/proposal/revision.ts';
import { contextOf, type Context } from './context.ts';
import { field, type Block, type ClientDocument } from './document.ts';
import { inlineValues } from './inline-values.ts';
import { printable } from './printable.ts';
import { filled } from './prose.ts';
import { ADDENDUM_SECTIONS } from './sections/addendum.ts';
import { blocksOf, terms } from './sections/library.ts';
import { changes } from './sections/changes.ts';
import { payments, price } from './sections/price.ts';
import { assumptions, exclusions, options, scope } from './sections/scope.ts';
import { glance, highlights, signatures } from './sections/summary.ts';
import { timeline } from './sections/timeline.ts';

const SECTIONS: Record<BlockPlaceholder, (context: Context) => Block[]> = {
  changes,
  needs,
  highlights,
  glance,
  scope,
  options,
  timeline,
  price,
  payments,
  assumptions,
  exclusions,
  signatures,
  about: blocksOf('about'),
  team: blocksOf('team'),
  method: blocksOf('method'),
  cases: blocksOf('cases'),
  support: blocksOf('support'),
  terms,
  // The draft's words have taken the place of these two.
  summary: () => [],
  approach: () => [],
  pagebreak: () => [{ kind: 'pagebreak' }],
};

/** The one document behind the PDF, the DOCX and the Markdown, so the three say the same. */
export function compose(revision: Revision): ClientDocument {
  const context = contextOf(printable(revision));
  const { say, firm, client, edition, day, addendum } = context;
  const letter = context.form === 'letter';
  const named = context.form === 'statement' ? say('library.shipped.statement') : say('document.proposal');
  const kind = addendum ? say('addendum.kind', { number: addendum.number }) : named;
  const parties = [
    field(say('document.preparedFor'), client, context.clientDetails),
    letter
      ? field(say('document.preparedBy'), firm.author)
      : field(say('document.preparedBy'), firm.name, firm.legalDetails, firm.author, firm.contact),
  ];
  return {
    locale: context.locale,
    paper: context.paper,
    firm,
    kind,
    title: context.title || kind,
    client,
    form: context.form,
    ...(letter && {
      letterhead: [firm.legalDetails, firm.contact].map((lines) => lines.trim()).filter(Boolean),
    }),
    parties: parties.filter(({ value, details }) => value || details.length > 0),
    facts: [
      field(say('document.number'), edition),
      ...(addendum ? [field(say('addendum.amends'), addendum.before.edition)] : []),
      field(say('document.date'), day(context.issued)),
      field(say('document.validUntil'), day(context.expiry)),
    ],
    mark: [context.draft && say('document.draft'), context.sample && say('document.sample')]
      .filter(Boolean)
      .join(' · '),
    footer: [firm.name, `${kind}${addendum ? ' ·' : ''} ${edition}`].filter(Boolean).join(' · '),
    blocks: withLead(bodyOf(context)),
  };
}

function bodyOf(context: Context): Block[] {
  const values = inlineValues(context);
  const blocks: Block[] = [];
  const emptied = new Set<Block | undefined>();
  for (const part of readText(context.text, context.pictures ?? {})) {
    if (part.kind !== 'section') {
      blocks.push(filled(part, values));
      continue;
    }
    const section = sectionOf(part.name, context);
    if (section.length === 0) emptied.add(blocks.at(-1));
    blocks.push(...section);
  }
  return blocks.filter((block, index) => !(emptied.has(block) && headsNothing(block, blocks[index + 1])));
}

function sectionOf(name: BlockPlaceholder, context: Context): Block[] {
  return (
    (context.addendum && ADDENDUM_SECTIONS[name]?.(context, context.addendum)) ?? SECTIONS[name](context)
  );
}

export function emptySections(context: Context): BlockPlaceholder[] {
  return BLOCK_PLACEHOLDERS.filter((name) => sectionOf(name, context).length === 0);
}

function headsNothing(block: Block, next: Block | undefined): boolean {
  return (
    block.kind === 'heading' &&
    (!next || next.kind === 'pagebreak' || (next.kind === 'heading' && next.level <= block.level))
  );
}

/** The paragraph under the first heading is set larger. */
function withLead(blocks: Block[]): Block[] {
  const [first, second] = blocks;
  return first?.kind === 'heading' && second?.kind === 'paragraph'
    ? blocks.with(1, { ...second, tone: second.tone ?? 'lead' })
    : blocks;
}
