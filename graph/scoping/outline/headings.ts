import type { Finding } from '../../domain/draft/findings.ts';
import type { Language } from '../../domain/text/language.ts';
import { hasCue, VERDICTS } from '../cues.ts';
import { priorityIn } from '../priority.ts';
import { sentencesOf } from '../statements.ts';
import { asDescription } from '../wording.ts';
import type { Block } from './blocks.ts';
import { areaNamedBy, moduleOf } from './modules.ts';
import { asksForWork, partUnder } from './parts.ts';

const DESCRIBING_SENTENCES = 2;

/** Among the work, a heading with only prose under it is the name of one piece of work, unless that prose asks for several. */
export function withHeadingsAsLines(findings: Finding[], blocks: Block[], language: Language): Finding[] {
  const sections = Map.groupBy(blocks, ({ headings }) => headings.join('\n'));
  const replaced = new Set<Finding>();
  const lines = [...sections].flatMap(([path, all]): Finding | [] => {
    const [first, last] = [all[0], all.at(-1)];
    const own = all.filter(({ text }) => !hasCue(text, language)('attribute'));
    if (!first || !last || own.some(({ kind, speaker }) => kind !== 'text' || speaker)) return [];
    const [heading = '', above] = [first.headings.at(-1), first.headings.slice(0, -1)];
    const title = areaNamedBy(heading, language);
    const isLeaf = ![...sections.keys()].some((other) => other.startsWith(`${path}\n`));
    if (!title.includes(' ') || !isLeaf || !asksForWork(partUnder(above, language))) return [];
    const settled = findings.filter(
      ({ stance, position }) =>
        stance !== 'doubtful' && position >= first.position && position <= last.position + last.text.length,
    );
    const sentences = own.flatMap(({ text }) => sentencesOf(text).map((sentence) => sentence.text));
    const isPutOff = hasCue(sentences[0] ?? '', language)(...VERDICTS);
    if (settled.length > 1 || settled.some(({ stance }) => stance !== 'wanted')) return [];
    for (const one of settled) replaced.add(one);
    return {
      stance: isPutOff ? 'doubtful' : 'wanted',
      title,
      description: asDescription(sentences.slice(0, DESCRIBING_SENTENCES).join(' ')),
      priority:
        priorityIn(
          [heading, ...all.flatMap((one) => (own.includes(one) ? [] : one.text))].join('. '),
          language,
        ) ??
        settled[0]?.priority ??
        null,
      module: moduleOf({ ...first, headings: above }, language),
      quote: settled[0]?.quote ?? sentences[0] ?? heading,
      context: first.text,
      position: first.position,
      firmness: 1,
      pointsBack: null,
    };
  });
  return [...findings.filter((one) => !replaced.has(one)), ...lines];
}
