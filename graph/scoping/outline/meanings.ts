import { greatest, max } from 'd3-array';
import { FEATURES } from '../../domain/text/catalogue.ts';
import type { Language } from '../../domain/text/language.ts';
import type { Embedder } from '../../workflow/ports.ts';
import { likenessAmong } from '../merge/likeness.ts';
import type { Block } from './blocks.ts';
import { bareHeading, partNamed, partUnder, usualHeadings } from './parts.ts';

/** How like a usual heading another must be to mean the same, and how much liker than any name of work. */
const SAME = { likeness: 0.6, lead: 0.08 };
/** Under a heading of the work, another is most likely an area of the product. */
const SAME_WITHIN_WORK = 0.8;

/** No list of phrases holds every heading. One that the cues do not know is read as the usual heading that it means. */
export async function withUsualHeadings(
  blocks: Block[],
  language: Language,
  embedder: Embedder,
): Promise<Block[]> {
  const unknown = new Set(
    blocks.flatMap(({ headings, speaker }) =>
      headings.filter((one) => !speaker && !partNamed(one, language)),
    ),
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
      const like = (usual: string): number => likeness(bareHeading(heading), usual);
      const usual = greatest(other, like) ?? '';
      const leads = like(usual) >= (max(areas, like) ?? 0) + SAME.lead;
      return [heading, { usual, likeness: leads ? like(usual) : 0 }];
    }),
  );
  // Sub-items point to their parents, so the blocks themselves are changed.
  for (const block of blocks)
    block.headings = block.headings.map((heading, at, all) => {
      const { usual = heading, likeness = 0 } = meanings.get(heading) ?? {};
      return likeness >= (partUnder(all.slice(0, at), language) ? SAME_WITHIN_WORK : SAME.likeness)
        ? usual
        : heading;
    });
  return blocks;
}
