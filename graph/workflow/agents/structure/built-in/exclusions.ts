import { range } from 'd3-array';
import type { Exclusion } from '../../../../domain/scope.ts';
import type { Finding } from '../findings.ts';
import { nameFeature, namePhrase, type Name } from './naming.ts';
import type { Candidate, Reading } from './readings.ts';
import { raisedPhrase, reasonOf, referencePhrase, refusedPhrase, VERDICTS } from './refusals.ts';
import type { Statement } from './statements.ts';
import { topicOf } from './topics.ts';

/** How far back "no, forget that" may reach. */
const REACH = { statements: 8, turns: 3 };
/** A verdict this soon after another goes on about the same thing. */
const AFTERTHOUGHT = 3;
const LIKELY = 0.3;

/** The statements from where a subject is raised to where it is turned down. */
interface Stretch {
  first: number;
  last: number;
  reason: Exclusion['reason'];
  /** False where something is taken back, and nothing nearby says what. */
  hasSubject: boolean;
}

/** What is ruled out or put off, and the readings with null in place of the stretches that say so. */
export function exclusionsIn(readings: Reading[]): { findings: Finding[]; rest: (Reading | null)[] } {
  const stretches: Stretch[] = [];
  for (const [index, { statement }] of readings.entries()) {
    const reason = reasonOf(statement, readings[index - 1]?.statement);
    if (!reason) continue;
    const open = stretches.at(-1);
    const isAfterthought = !!open && index - open.last <= AFTERTHOUGHT;
    const first = subjectOf(readings, index, open?.last ?? -1, isAfterthought);
    if (first !== null) stretches.push({ first, last: index, reason, hasSubject: true });
    else if (isAfterthought) Object.assign(open, { last: index }, reason === 'deferred' && { reason });
    else if (statement.has('retraction'))
      stretches.push({ first: index, last: index, reason, hasSubject: false });
  }
  const excluded = new Set(
    stretches.flatMap(({ first, last }) => range(first, endOfReasons(readings, last) + 1)),
  );
  return {
    findings: stretches.flatMap((stretch) => findingsOf(readings, stretch)),
    rest: readings.map((reading, index) => (excluded.has(index) ? null : reading)),
  };
}

/** A refusal is followed by its reasons, which ask for nothing. */
function endOfReasons(readings: Reading[], last: number): number {
  const next = readings[last + 1];
  if (!next || next.statement.line !== readings[last]?.statement.line) return last;
  const isNews =
    next.statement.has('wish', 'newTopic', 'pain') || next.statement.mentions.some(({ isSure }) => isSure);
  return isNews ? last : endOfReasons(readings, last + 1);
}

/** The statement that raised what is being turned down at `index`. It comes after `floor`. */
function subjectOf(
  readings: Reading[],
  index: number,
  floor: number,
  isAfterthought: boolean,
): number | null {
  const here = readings[index]?.statement;
  if (!here) return null;
  if (here.mentions.some(({ isSure }) => isSure) || refusedPhrase(here)) return index;
  const from = Math.max(floor + 1, index - REACH.statements);
  const near = readings
    .slice(from, index)
    .map((reading, order) => ({
      ...reading,
      at: from + order,
      turns: here.line.number - reading.statement.line.number,
    }))
    .filter(({ statement, turns }) => isWithinReach(statement, here, turns))
    .reverse();
  const isNamed = ({ statement }: Reading): boolean => statement.mentions.some(({ isSure }) => isSure);
  const searches: ((other: (typeof near)[number]) => unknown)[] = [
    ({ statement, turns }) => turns === 0 && referencePhrase(statement),
    ({ statement, turns }) => turns === 0 && statement.has('wish') && statement.words.length > 3,
    ({ statement, turns }) =>
      turns <= 1 && (referencePhrase(statement) ?? (statement.has('suggestion') && raisedPhrase(statement))),
    (other) =>
      other.turns <= 1 &&
      isNamed(other) &&
      (other.turns === 0 ||
        other.statement.line.isConsultant ||
        other.statement.has('wish') ||
        here.has('retraction')),
    ({ statement, turns, idle }) =>
      turns === 0 && !isAfterthought && !here.has('retraction') && idle < 1 - LIKELY && topicOf(statement),
    ({ statement }) => referencePhrase(statement) ?? (statement.has('suggestion') && raisedPhrase(statement)),
    ({ statement, turns }) => turns <= 1 && statement.has('wish') && raisedPhrase(statement),
    ({ statement, turns }) => turns === 0 && !isAfterthought && here.has('deferral') && topicOf(statement),
  ];
  return searches.map((search) => near.find(search)).find(Boolean)?.at ?? null;
}

function isWithinReach(earlier: Statement, here: Statement, turns: number): boolean {
  if (here.line.speaker) return turns <= REACH.turns;
  const isExchange =
    !here.line.isItem && !earlier.line.isItem && (earlier.isQuestion || earlier.has('suggestion'));
  return turns === 0 || (turns === 1 && isExchange);
}

function findingsOf(readings: Reading[], { first, last, reason, hasSubject }: Stretch): Finding[] {
  const stretch = readings.slice(first, last + 1).map(({ statement }) => statement);
  const [subject, verdict] = [
    readings[first],
    stretch.findLast(({ line }) => !line.isConsultant) ?? stretch[0],
  ];
  if (!subject || !verdict) return [];
  const { statement } = subject;
  const phrase =
    stretch.length > 1 && !statement.has(...VERDICTS) ? raisedPhrase(statement) : refusedPhrase(statement);
  const wasOffered = statement.line.isConsultant || statement.has('suggestion', 'offered');
  const takesBack =
    !wasOffered &&
    stretch.some((other) => other.has('retraction') || (reason === 'deferred' && other.has('reference')));
  const quote = spanOf(stretch.filter(({ line }) => line === verdict.line));
  const finding = { stance: reason, quote, context: quote, position: verdict.position, firmness: 1 };

  // "The calendar thing" is no title, but the wish that it points to has one.
  const names = hasSubject && !(takesBack && statement.has('nickname')) ? namesOf(subject, phrase) : [];
  if (names.length > 0 || !takesBack)
    return names.map((name) => ({
      ...finding,
      ...name,
      pointsBack: takesBack ? (phrase ?? statement.text) : null,
    }));
  const before = readings
    .slice(Math.max(0, first - REACH.statements), last + 1)
    .map((reading) => reading.statement);
  const talk = before.filter(({ line }) => statement.line.number - line.number <= 1).map(({ text }) => text);
  return [
    {
      ...finding,
      title: '',
      details: [],
      module: '',
      key: '',
      pointsBack: referencePhrase(statement) ?? talk.join(' '),
    },
  ];
}

function spanOf(statements: Statement[]): string {
  const [first, last] = [statements[0], statements.at(-1)];
  if (!first || !last) return '';
  const { text, position } = first.line;
  return text.slice(first.position - position, last.position - position + last.text.length);
}

function namesOf({ statement, candidates }: Reading, phrase: string | null): Name[] {
  const { language, text } = statement;
  const start = phrase ? text.toLowerCase().indexOf(phrase.toLowerCase()) : 0;
  const isInPhrase = ({ mention }: Candidate): boolean =>
    !!mention?.words.some((word) => word.start >= start && word.start < start + (phrase?.length ?? Infinity));
  const named = candidates.filter(isInPhrase);
  const isList = named.length > 1 && /, | (?:or|nor|and|ni|o|y) /.test(phrase ?? '');
  if (isList) return named.map(({ feature }) => nameFeature(feature, language));

  // The client's own words say best what is left out, and the catalogue's key finds the wish that it cancels.
  const feature = named.length === 1 ? named[0]?.feature : undefined;
  if (phrase)
    return [
      {
        ...namePhrase(phrase, language),
        ...(feature && isJust(phrase, named[0]) && { key: feature.name.en }),
      },
    ];
  const sure = candidates.find(({ mention, evidence }) => mention?.isSure || evidence >= 2 * LIKELY)?.feature;
  const topic = topicOf(statement);
  if (sure) return [nameFeature(sure, language, topic ? [topic] : [])];
  const likely = candidates.find(({ evidence }) => evidence >= LIKELY)?.feature;
  return topic ? [namePhrase(topic, language)] : likely ? [nameFeature(likely, language)] : [];
}

/** Whether the phrase says little but the feature's name. "No payments in instalments" must not cancel payments. */
function isJust(phrase: string, candidate: Candidate | undefined): boolean {
  return (
    phrase.split(' ').length <= (candidate?.mention?.words.length ?? 0) + (candidate?.feature.isBroad ? 0 : 1)
  );
}
