import { max, sort } from 'd3-array';
import type { Reading, Told } from '../../domain/draft/survey.ts';
import { needKindSchema, type Need, type NeedKind } from '../../domain/scope/client-needs.ts';
import type { Scope } from '../../domain/scope/scope.ts';
import { dot } from '../../domain/text/vectors.ts';
import { fold } from '../../domain/text/words.ts';
import type { Embedder } from '../../workflow/ports.ts';
import type { Statement } from '../statements.ts';
import { CLAUSE_END, fitForPaper } from './for-paper.ts';
import { retold } from './retell.ts';
import { showing } from './signs.ts';

interface Candidate {
  statement: Statement;
  kind: NeedKind;
  weight: number;
}

const MOST: Record<NeedKind, number> = { situation: 2, cost: 2, outcome: 3, deadline: 1 };
const [MIN_WORDS, MAX_WORDS] = [6, 36];
/** Two sentences that are so alike say one thing. */
const SAME = 0.7;
/** A list's line, a link or an aside is no sentence of a letter. */
const NOT_PROSE = /^[^\p{L}]|[:,]$|[[\]|*_`<>"“”«»…]|\.\.\.|https?:|@|^[^ ]+(?: [^ ]+){0,3}:/u;

/** What the client told us, for the first page. A kind of which they said nothing plainly is left out. */
export async function findNeeds(
  transcript: string,
  scope: Scope,
  reading: Reading,
  embedder: Embedder,
): Promise<Told> {
  const statements = fitForPaper(transcript, scope, reading);
  const candidates = statements.flatMap((statement) => candidateOf(statement, scope) ?? []);
  const needs: Need[] = [];
  for (const kind of needKindSchema.options) {
    const best = sort(
      candidates.filter((candidate) => candidate.kind === kind),
      ({ weight }) => -weight,
    );
    const chosen = await distinct(best.slice(0, 2 * MOST[kind]), embedder);
    needs.push(...sort(chosen.slice(0, MOST[kind]), ({ statement }) => statement.position).map(needOf));
  }
  return { needs, sentences: statements.map(({ text }) => text) };
}

function candidateOf(statement: Statement, scope: Scope): Candidate | null {
  const { text, plain, words, language, block } = statement;
  const shows = showing(text, language);
  const as = (kind: NeedKind, weight: number): Candidate => ({ statement, kind, weight });
  if (words.length > MAX_WORDS || NOT_PROSE.test(text) || shows('loose')) return null;
  // People correct a date, so the last one counts.
  if (scope.deadline && plain.includes(fold(scope.deadline)) && statement.has('deadline'))
    return as('deadline', statement.position);
  if (words.length < MIN_WORDS || shows('leans')) return null;
  if (shows('goal')) return as('outcome', 3);
  if (shows('wish')) {
    const line = scope.tasks.findIndex(({ quote }) => quote?.includes(text));
    // A scope opens with what matters most to the client.
    const weight = Number(shows('benefit')) + 1 / (1 + line);
    return line >= 0 && block.kind === 'text' && !statement.has('negation') ? as('outcome', weight) : null;
  }
  if (block.kind !== 'text') return null;
  if (shows('loss')) return as('cost', Number(shows('count')) + Number(shows('money')));
  if (shows('business')) return as('situation', 3);
  if (shows('oldWay') && !statement.has('wish')) return as('situation', 1 + Number(shows('today')));
  return null;
}

async function distinct(candidates: Candidate[], embedder: Embedder): Promise<Candidate[]> {
  const vectors = (await embedder.embed(candidates.map(({ statement }) => statement.text))) ?? [];
  return candidates.filter(({ statement }, at) => {
    const likeness = max(vectors.slice(0, at), (earlier) => dot(earlier, vectors[at] ?? [])) ?? 0;
    return likeness < SAME && !candidates.slice(0, at).some((other) => other.statement.text === statement.text);
  });
}

/** A loss stays in the client's own words: from the firm it would sound like a reproach. */
function needOf({ statement: { text, language, block }, kind }: Candidate): Need {
  if (kind === 'cost') return { kind, text: '', quote: upToLoss(text, language), showQuote: true };
  const told = retold(text, language, !!block.speaker || block.headings.length === 0);
  return { kind, text: told ?? '', quote: text, showQuote: !told };
}

/** What follows the loss is often the joke about it. */
function upToLoss(text: string, language: Statement['language']): string {
  const end = text.matchAll(CLAUSE_END).find(({ index }) => showing(text.slice(0, index), language)('loss'));
  return end && text.slice(0, end.index).split(' ').length >= MIN_WORDS ? text.slice(0, end.index) : text;
}
