import { max, mean, sort } from 'd3-array';
import type { Run } from '../../estimate/run.ts';
import { textIn, type LibraryBlock } from '../../settings/library.ts';
import { withoutPictures } from '../../text/pictures.ts';
import { dot } from '../../text/vectors.ts';

type Embed = (texts: string[]) => Promise<Float32Array[] | null>;

const MOST_SUGGESTED = 3;
/** A case study tells of a few things, so it is judged by the lines that it is nearest to. */
const TELLING_LINES = 5;
const MOST_LINES = 200;
const LEAST_LIKENESS = 0.5;

/** The ids of the case studies to suggest, the nearest first. None without the embedding model. */
export async function nearestCases(
  { name, scope, language }: Pick<Run, 'name' | 'scope' | 'language'>,
  library: readonly LibraryBlock[],
  embed: Embed,
): Promise<string[]> {
  const cases = library.filter(({ kind }) => kind === 'cases');
  const titles = [name, ...scope.tasks.slice(0, MOST_LINES).map(({ title }) => title)];
  const lines = cases.length > 0 && (await embed(titles));
  if (!lines) return [];
  const scored = await Promise.all(
    cases.map(async (block) => {
      const clauses = (await embed(clausesOf(textIn(block, language)))) ?? [];
      const nearness = lines.map((line) => max(clauses, (clause) => dot(line, clause)) ?? 0);
      return { id: block.id, likeness: mean(sort(nearness).slice(-TELLING_LINES)) ?? 0 };
    }),
  );
  return sort(scored, ({ likeness }) => -likeness)
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .slice(0, MOST_SUGGESTED)
    .map(({ id }) => id);
}

/** Pieces about as long as a line's title. */
function clausesOf(markdown: string): string[] {
  const pieces = withoutPictures(markdown)
    .replace(/[#*_>\\]|^- /gm, '')
    .split(/[\n|]|[.,;:] /);
  return pieces.map((piece) => piece.trim()).filter((piece) => /\p{L} +\p{L}/u.test(piece));
}
