import { greatest, max, mean } from 'd3-array';
import type { Task } from '../../domain/scope/scope.ts';
import type { Language } from '../../domain/text/language.ts';
import { dot } from '../../domain/text/vectors.ts';
import type { Embedder } from '../../workflow/ports.ts';
import { likenessAmong } from './likeness.ts';

/** A wrong match hides new work in an old line, and a missed one shows as a line too many, so this errs high. */
const SAME_WORK = 0.75;

/** For each line that was said, the index of the known line that is the same work, or null. */
export async function matchLines(
  said: Task[],
  known: Task[],
  language: Language,
  embedder: Embedder,
): Promise<(number | null)[]> {
  const likeness = await likenessAmong(
    [...said, ...known].map(({ title }) => title),
    language,
    embedder,
  );
  return said.map(({ title }) => {
    const scores = known.map((line, index) => ({ index, score: likeness(title, line.title) }));
    const best = greatest(scores, ({ score }) => score);
    return best && best.score >= SAME_WORK ? best.index : null;
  });
}

/**
 * For each request, how near in meaning each known line is; all 0 with no embedding model. The request's title and the
 * client's words each count by the nearest thing that is known of the line.
 */
export async function meaningsOf(said: Task[], known: Task[], embedder: Embedder): Promise<number[][]> {
  const asked = said.map(({ title, quote }) => (quote ? [title, quote] : [title]));
  const told = known.map(({ title, description, quote }) => {
    const texts = [title, description, quote ?? ''].filter(Boolean);
    return [...texts, texts.join('. ')];
  });
  const texts = [...new Set([...asked, ...told].flat())];
  const vectors = await embedder.embed(texts);
  const byText = new Map(texts.map((text, index) => [text, vectors?.[index]]));
  const vectorsOf = (some: string[]): Float32Array[] => some.flatMap((text) => byText.get(text) ?? []);
  const lines = told.map(vectorsOf);
  return asked
    .map(vectorsOf)
    .map((request) =>
      lines.map((line) => mean(request, (one) => max(line, (other) => dot(one, other))) ?? 0),
    );
}
