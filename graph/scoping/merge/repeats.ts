import { mean } from 'd3-array';
import type { Finding } from '../../domain/draft/findings.ts';
import type { Language } from '../../domain/text/language.ts';
import { contentStems } from '../../domain/text/words.ts';
import type { Embedder } from '../../workflow/ports.ts';
import { likenessAmong } from './likeness.ts';

/** How alike two titles must be for one to restate the other, if neither holds the other's words. */
const RESTATES = 0.75;
/** A list is a summary of the others when this share of its lines come up in them again. */
const SUMMARY = 0.6;
const MIN_LIST = 3;

/**
 * A brief often gives its work twice: in a summary, and then in full or as user stories. What such a list restates goes
 * to the tray. Two like items of one list stay, since a client who lists two things means two.
 */
export async function withoutRestated(
  parts: Finding[][],
  language: Language,
  embedder: Embedder,
): Promise<Finding[]> {
  const lists = parts.map((part) => part.filter(({ stance }) => stance === 'wanted'));
  const titles = lists.flat().map(({ title }) => title);
  const likeness = await likenessAmong(lists.length > 1 ? titles : [], language, embedder);
  const stems = new Map(titles.map((title) => [title, contentStems(title, language)]));
  const holds = (one: string, other: string): boolean => {
    const [outer, inner] = [stems.get(one), stems.get(other)];
    return !!outer && !!inner?.size && inner.isSubsetOf(outer);
  };
  const restated = new Set<Finding>();
  // Of two lists that restate each other, the longer says more.
  for (const list of lists.toSorted((a, b) => a.length - b.length)) {
    const others = lists.flatMap((other) => (other.length > list.length ? other : []));
    const comesAgain = ({ title }: Finding): boolean =>
      others.some(
        (other) =>
          holds(title, other.title) || holds(other.title, title) || likeness(title, other.title) >= RESTATES,
      );
    if (list.length >= MIN_LIST && (mean(list, (one) => Number(comesAgain(one))) ?? 0) >= SUMMARY)
      for (const one of list.filter(comesAgain)) restated.add(one);
  }
  return parts.flat().map((one) => (restated.has(one) ? { ...one, stance: 'doubtful', firmness: 0 } : one));
}
