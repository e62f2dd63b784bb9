import { needKindSchema, type PrintedNeed } from '../../domain/scope/client-needs.ts';
import { capitalise } from '../../domain/text/words.ts';
import type { Context } from '../context.ts';
import { bullets, paragraph, type Block } from '../document.ts';

/** What the client told us: under each heading our statements, and then their own words. */
export function needs({ needs = [], quoted, say }: Context): Block[] {
  const pullQuote = ({ pullQuote }: PrintedNeed): Block[] =>
    pullQuote ? [{ kind: 'paragraph', tone: 'quote', spans: [{ text: quoted(capitalise(pullQuote)) }] }] : [];
  const parts = needKindSchema.options.flatMap((kind): Block[] => {
    const own = needs.filter((need) => need.kind === kind);
    if (own.length === 0) return [];
    const texts = own.flatMap(({ text }) => text || []);
    const statements = kind === 'outcome' && texts.length > 1 ? bullets(texts) : [paragraph(texts.join(' '))];
    return [
      { kind: 'heading', level: 2, text: say(`needs.kinds.${kind}`) },
      ...(texts.length > 0 ? statements : []),
      ...own.flatMap(pullQuote),
    ];
  });
  return parts.length > 0 ? [paragraph(say('needs.lead')), ...parts] : [];
}
