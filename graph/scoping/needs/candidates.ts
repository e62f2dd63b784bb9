import type { NeedKind } from '../../domain/scope/client-needs.ts';
import type { Scope } from '../../domain/scope/scope.ts';
import { contentStems, fold } from '../../domain/text/words.ts';
import type { Statement } from '../statements.ts';
import { CLAUSE_END, quotes } from './for-paper.ts';
import { showing, without } from './signs.ts';

/** Words that could stand on the first page. The heavier, the sooner they are taken. */
export interface Candidate {
  statement: Statement;
  kind: NeedKind;
  quote: string;
  weight: number;
}

const [MIN_WORDS, MAX_WORDS] = [6, 40];
/** With fewer words of substance beside the loss itself, a sentence does not say what is lost on. */
const MIN_SUBJECT_WORDS = 2;
const MIN_WISH_WORDS = 4;
const REASON = /, (?:because|porque) .*/;
/** A list's line, a link or an aside is no sentence of a letter. */
const NOT_PROSE = /^[^\p{L}]|[:,]$|[[\]|*_`<>"“”«»…]|\.\.\.|https?:|@|^[^ ]+(?: [^ ]+){0,3}:/u;

export function candidatesIn(statements: Statement[], scope: Scope): Candidate[] {
  const prose = statements.filter(
    ({ text, words, language }) =>
      words.length <= MAX_WORDS && !NOT_PROSE.test(text) && !showing(text, language)('loose'),
  );
  return prose.flatMap((statement, at) => {
    const [before, after] = [prose[at - 1], prose[at + 1]];
    const found =
      asDeadline(statement, scope) ??
      asOutcome(statement, after, scope) ??
      asCost(statement, before) ??
      asSituation(statement, after);
    return found ? { statement, ...found } : [];
  });
}

/** Two sentences as they stand in the transcript, if no more than a word such as "then" parts them. */
function joined(first: Statement, second: Statement): string | null {
  const { block } = first;
  const [from, to] = [first.position - block.position, second.position - block.position];
  const isNext =
    second.block === block && /^ (?:\p{L}+,? )?$/u.test(block.text.slice(from + first.text.length, to));
  return isNext ? block.text.slice(from, to + second.text.length) : null;
}

type Found = Omit<Candidate, 'statement'> | null;

function standsAlone({ text, words, language, block }: Statement): boolean {
  return block.kind === 'text' && words.length >= MIN_WORDS && !showing(text, language)('leans');
}

/** The first sentence of a written brief's paragraph, under such a heading. */
function opens(
  { block, position, language }: Statement,
  heading: 'situationHeading' | 'goalHeading',
): boolean {
  return (
    !block.speaker && position === block.position && showing(block.headings.at(-1) ?? '', language)(heading)
  );
}

/** People correct a date, so the last one counts. */
function asDeadline(statement: Statement, { deadline }: Scope): Found {
  const isDated = !!deadline && statement.plain.includes(fold(deadline)) && statement.has('deadline');
  return isDated ? { kind: 'deadline', quote: statement.text, weight: statement.position } : null;
}

/** An aim, or a wish that the scope grants, with the next one if that carries on from it. */
function asOutcome(statement: Statement, after: Statement | undefined, scope: Scope): Found {
  const { text, language, position } = statement;
  const shows = showing(text, language);
  if (!standsAlone(statement) || shows('refers')) return null;
  if (shows('goal') || opens(statement, 'goalHeading')) return { kind: 'outcome', quote: text, weight: 3 };
  if (!isGranted(statement, scope)) return null;
  const goesOn = after && showing(after.text, language)('leans') && isGranted(after, scope);
  const quote = ((goesOn && joined(statement, after)) || text).replace(REASON, '');
  // People say first what matters most.
  return { kind: 'outcome', quote, weight: Number(showing(quote, language)('benefit')) + 1 / (1 + position) };
}

function isGranted({ text, language }: Statement, { tasks }: Scope): boolean {
  const [opening = ''] = text.split(CLAUSE_END);
  const [shows, said] = [showing(opening, language), contentStems(text, language)];
  if (!shows('wish') || shows('denies') || said.size < MIN_WISH_WORDS) return false;
  return tasks.some((task) => {
    const named = contentStems(task.title, language);
    return !task.optional && (quotes([task], text) || (named.size > 1 && named.isSubsetOf(said)));
  });
}

/** It ends with the loss, since what follows is often the joke about it. */
function asCost(statement: Statement, before: Statement | undefined): Found {
  const { text, language, block } = statement;
  const shows = showing(text, language);
  const opensAlone = !shows('leans') && !showing(text.split(' ', MIN_WORDS).join(' '), language)('refers');
  if (block.kind !== 'text' || !shows('loss') || shows('wish') || !opensAlone) return null;
  const end = text
    .matchAll(CLAUSE_END)
    .map(({ index }) => text.slice(0, index))
    .find((clause) => clause.split(' ').length >= MIN_WORDS && showing(clause, language)('loss'));
  const loss = end ?? text;
  const weight = Number(shows('count')) + Number(shows('money'));
  const subject = contentStems(without(loss, language, 'loss', 'count'), language);
  if (standsAlone(statement) && subject.size >= MIN_SUBJECT_WORDS)
    return { kind: 'cost', quote: loss, weight };
  const isIntroduced = before && !showing(before.text, language)('leans', 'refers', 'personal', 'wish');
  const both = isIntroduced && joined(before, statement)?.replace(text, () => loss);
  return both ? { kind: 'cost', quote: both, weight: weight - 0.5 } : null;
}

/** Who they are, with how they keep track if that comes next; or else how they usually work. */
function asSituation(statement: Statement, after: Statement | undefined): Found {
  const { text, language } = statement;
  const shows = showing(text, language);
  if (!standsAlone(statement) || shows('personal', 'wish')) return null;
  const isPlain = !shows('refers', 'history') && !statement.has('wish');
  const opensAccount = isPlain && opens(statement, 'situationHeading');
  if (shows('business') || opensAccount) {
    const next = showing(after?.text ?? '', language);
    const goesOn = after && (opensAccount || next('oldWay')) && !next('personal', 'wish', 'loss');
    return {
      kind: 'situation',
      quote: (goesOn && joined(statement, after)) || text,
      weight: 2 + Number(shows('business')),
    };
  }
  return isPlain && shows('oldWay') && shows('routine')
    ? { kind: 'situation', quote: text, weight: 1 }
    : null;
}
