import { max, sort } from 'd3-array';
import type { Parties, Told } from '../../domain/draft/survey.ts';
import { needKindSchema, type Need, type NeedKind } from '../../domain/scope/client-needs.ts';
import type { Scope } from '../../domain/scope/scope.ts';
import { dot } from '../../domain/text/vectors.ts';
import type { Embedder } from '../../workflow/ports.ts';
import { sentencesOf } from '../statements.ts';
import { candidatesIn, type Candidate } from './candidates.ts';
import { fitForPaper } from './for-paper.ts';
import { retold } from './retell.ts';

const MOST: Record<NeedKind, number> = { situation: 2, cost: 2, outcome: 3, deadline: 1 };
/** Two sentences that are so alike say one thing. */
const SAME = 0.7;

/** What the client told us, for the first page. A kind of which they said nothing plainly is left out. */
export async function findNeeds(
  transcript: string,
  scope: Scope,
  reading: Parties,
  embedder: Embedder,
): Promise<Told> {
  const statements = fitForPaper(transcript, scope, reading);
  const candidates = sort(candidatesIn(statements, scope), ({ weight }) => -weight);
  const needs: Need[] = [];
  for (const kind of needKindSchema.options) {
    const best = candidates.filter((candidate) => candidate.kind === kind).slice(0, 2 * MOST[kind]);
    const chosen = (await distinct(best, embedder)).slice(0, MOST[kind]);
    needs.push(...sort(chosen, ({ statement }) => statement.position).map(needOf));
  }
  const date = scope.deadline && new RegExp(RegExp.escape(scope.deadline), 'i').exec(transcript)?.[0];
  if (date && needs.at(-1)?.kind !== 'deadline')
    needs.push({ kind: 'deadline', text: `${scope.deadline}.`, quote: date, showQuote: false });
  // The summary gives the date too, so it alone makes no page.
  const isPage = needs.some(({ kind }) => kind !== 'deadline');
  return { needs: isPage ? needs : [], sentences: statements.map(({ text }) => text) };
}

async function distinct(candidates: Candidate[], embedder: Embedder): Promise<Candidate[]> {
  const texts = candidates.map(({ quote }) => quote);
  const vectors = (texts.length > 1 && (await embedder.embed(texts))) || [];
  return candidates.filter(({ quote }, at) => {
    const vector = vectors[at];
    const likeness = (vector && max(vectors.slice(0, at), (earlier) => dot(earlier, vector))) ?? 0;
    return likeness < SAME && !texts.slice(0, at).some((earlier) => earlier.includes(quote));
  });
}

/** A loss stays in the client's own words, for from the firm it would sound like a reproach. So does a spoken date. */
function needOf({ statement: { language, block }, kind, quote }: Candidate): Need {
  const isSpoken = !!block.speaker || block.headings.length === 0;
  const sentences = sentencesOf(quote).map(({ text }) => retold(text, language, isSpoken));
  const showQuote = kind === 'cost' || (kind === 'deadline' && isSpoken) || sentences.includes(null);
  return { kind, text: showQuote ? '' : sentences.join(' '), quote, showQuote };
}
