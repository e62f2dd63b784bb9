import { greatest } from 'd3-array';
import { FEATURES } from '../../domain/text/catalogue.ts';
import type { Language } from '../../domain/text/language.ts';
import type { Embedder } from '../../workflow/ports.ts';
import { likenessAmong } from '../merge/likeness.ts';
import type { Block } from './blocks.ts';
import { bareHeading, partNamed, partUnder, usualHeadings } from './parts.ts';

/** How like a usual heading another must be to mean the same, and how much liker than any name of work. */
const SAME = { likeness: 0.6, lead: 0.08 };

/** No list of phrases holds every heading. One that the cues do not know is read as the usual heading that it means. */
export async function withUsualHeadings(
  blocks: Block[],
  language: Language,
  embedder: Embedder,
): Promise<Block[]> {
  const isUnknown = (heading: string, at: number, all: string[]): boolean =>
    !partNamed(heading, language) && !partUnder(all.slice(0, at), language);
  const unknown = new Set(
    blocks.flatMap(({ headings, speaker }) => (speaker ? [] : headings.filter(isUnknown))),
  );
  if (unknown.size === 0) return blocks;

  const { work = [], other = [] } = Object.groupBy(usualHeadings(language).keys(), (heading) =>
    usualHeadings(language).get(heading) ? 'other' : 'work',
  );
  const areas = [...work, ...FEATURES.flatMap(({ name, module }) => [name[language], module[language]])];
  const likeness = await likenessAmong(
    [...[...unknown].map(bareHeading), ...other, ...areas],
    language,
    embedder,
  );
  const meanings = new Map(
    [...unknown].map((heading) => {
      const like = (usual = ''): number => likeness(bareHeading(heading), usual);
      const [usual, area] = [greatest(other, (one) => like(one)), greatest(areas, (one) => like(one))];
      return [heading, like(usual) >= Math.max(SAME.likeness, like(area) + SAME.lead) ? usual : heading];
    }),
  );
  // Sub-items point to their parents, so the blocks themselves are changed.
  for (const block of blocks)
    block.headings = block.headings.map(
      (one, at, all) => (isUnknown(one, at, all) && meanings.get(one)) || one,
    );
  return blocks;
}
