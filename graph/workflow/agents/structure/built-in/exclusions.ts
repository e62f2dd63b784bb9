import type { Exclusion } from '../../../../domain/scope.ts';
import type { Finding } from '../findings.ts';
import { findCue } from './cues.ts';
import { nameFeature, namePhrase, type Name } from './naming.ts';
import { phraseAfter, phraseBefore } from './phrases.ts';
import { evidenceOf, type Candidate, type Reading } from './readings.ts';
import type { Statement } from './statements.ts';

/** How far back "no, forget that" may reach. */
const REACH = { statements: 7, turns: 3 };
const LIKELY = 0.3;
const CUES = ['deferral', 'retraction', 'refusal'] as const;

/** The statements from where a subject is raised to where it is turned down. */
interface Passage {
  first: number;
  last: number;
  reason: Exclusion['reason'];
}

/** What is ruled out or put off, and the readings with null in place of the passages that say so. */
export function exclusionsIn(readings: Reading[]): { findings: Finding[]; rest: (Reading | null)[] } {
  const passages: Passage[] = [];
  for (const [index, { statement }] of readings.entries()) {
    const reason = reasonOf(statement, readings[index - 1]?.statement);
    if (!reason) continue;
    const open = passages.at(-1);
    const first = subjectOf(readings, index, open?.last ?? -1);
    if (first !== null) passages.push({ first, last: index, reason });
    else if (open && index - open.last <= 2)
      Object.assign(open, { last: index }, reason === 'deferred' && { reason });
    else if (statement.has('retraction')) passages.push({ first: index, last: index, reason });
  }
  return {
    findings: passages.flatMap((passage) => findingsOf(readings, passage)),
    rest: readings.map((reading, index) =>
      passages.some(({ first, last }) => first <= index && index <= last) ? null : reading,
    ),
  };
}

function reasonOf(statement: Statement, before: Statement | undefined): Exclusion['reason'] | null {
  const { line, language } = statement;
  if (findCue('excludedHeading', line.heading, language)) return 'ruled_out';
  if (findCue('deferredHeading', line.heading, language)) return 'deferred';
  if (statement.isQuestion) return null;
  if (statement.has('deferral')) return 'deferred';
  const declines =
    statement.has('no') &&
    before &&
    (before.has('suggestion') ||
      (before.isQuestion && before.line.isConsultant && before.mentions.length > 0 && !before.has('system')));
  if (!declines && !statement.has('refusal', 'retraction')) return null;
  return statement.has('forNow') ? 'deferred' : 'ruled_out';
}

/** The statement that raised what is being turned down at `index`, after the passage that ended at `floor`. */
function subjectOf(readings: Reading[], index: number, floor: number): number | null {
  const here = readings[index]?.statement;
  if (!here) return null;
  if (here.mentions.length > 0 || ownPhrase(here)) return index;
  const near = readings
    .map((reading, at) => ({ ...reading, at }))
    .slice(Math.max(floor + 1, index - REACH.statements), index)
    .filter(({ statement }) => isWithinReach(statement, here))
    .reverse();
  const raises = near.find(
    ({ statement }) =>
      referencePhrase(statement) || (statement.has('suggestion') && !statement.has('ownWish')),
  );
  const asks = near.find(
    ({ statement, candidates }) =>
      statement.has('wish') && (statement.line === here.line || candidates[0]?.mention),
  );
  const names = near.find(({ candidates }) => candidates[0] && evidenceOf(candidates[0]) >= LIKELY);
  if (raises) return describedAt(readings, raises.at);
  // "Leave that for later" right after an exclusion goes on about the same thing.
  if (floor >= 0 && index - floor <= 2 && !asks && !names) return null;
  return (asks && names ? (asks.at > names.at ? asks : names) : (asks ?? names))?.at ?? null;
}

/** "Shall I cost that?" points to the start of its own turn. */
function describedAt(readings: Reading[], at: number): number {
  const statement = readings[at]?.statement;
  if (!statement || statement.mentions.length > 0 || raisedPhrase(statement)) return at;
  const earlier = readings
    .slice(0, at)
    .findLastIndex(
      ({ statement: other }) =>
        other.line === statement.line && (other.mentions.length > 0 || raisedPhrase(other)),
    );
  return earlier < 0 ? at : earlier;
}

function isWithinReach(earlier: Statement, here: Statement): boolean {
  const lines = here.line.number - earlier.line.number;
  if (here.line.speaker) return lines <= REACH.turns;
  return (
    lines === 0 ||
    (lines === 1 &&
      !here.line.isItem &&
      !earlier.line.isItem &&
      (earlier.isQuestion || earlier.has('suggestion')))
  );
}

function referencePhrase(statement: Statement): string | null {
  const cue = statement.find('reference');
  return cue && phraseAfter(statement, cue.end);
}

function raisedPhrase(statement: Statement): string | null {
  const cue = statement.find('suggestion') ?? statement.find('wish');
  return referencePhrase(statement) ?? (cue && phraseAfter(statement, cue.end));
}

/** The subject that an exclusion names itself: "we don't need [a forum]", "[the forum] can wait". */
function ownPhrase(statement: Statement): string | null {
  const cue = CUES.map((kind) => statement.find(kind)).find(Boolean);
  if (!cue) return statement.isFirst && !statement.has('no') ? phraseAfter(statement, 0) : null;
  const said = statement.plain.slice(cue.start, cue.end);
  const bare = /\bno (?!need|part|longer|thank)(?=\w)/.exec(statement.language === 'en' ? said : '');
  if (bare) return phraseAfter(statement, cue.start + bare.index);
  if (findCue('takesObject', said, statement.language))
    return (
      phraseAfter(statement, cue.end) ?? referencePhrase(statement) ?? phraseBefore(statement, cue.start)
    );
  const leaves = /^leave (?!it|that)/.exec(said);
  return (
    referencePhrase(statement) ??
    (leaves ? phraseAfter(statement, cue.start + leaves[0].length) : phraseBefore(statement, cue.start))
  );
}

function findingsOf(readings: Reading[], { first, last, reason }: Passage): Finding[] {
  const passage = readings.slice(first, last + 1);
  const [subject, verdict] = [
    passage[0],
    passage.findLast(({ statement }) => !statement.line.isConsultant) ?? passage[0],
  ];
  if (!subject || !verdict) return [];
  const { statement } = subject;
  const isSuggestion = statement.has('suggestion') && !referencePhrase(statement);
  const takesBack =
    !isSuggestion && passage.some((reading) => reading.statement.has('retraction', 'reference'));
  const names = namesOf(subject, passage.length > 1 && !statement.has(...CUES));
  const context = names.length > 0 ? passage : readings.slice(Math.max(0, first - 2), last + 1);
  const quoted = readings
    .slice(first, last + 1)
    .filter((reading) => reading.statement.line === verdict.statement.line);
  return (names.length > 0 ? names : [{ title: '', module: '', key: '' }]).map((name) => ({
    ...name,
    stance: reason,
    quote: spanOf(quoted.map((reading) => reading.statement)),
    position: verdict.statement.position,
    firmness: 1,
    pointsBack: takesBack
      ? names.length > 1
        ? name.title
        : names.length > 0
          ? statement.text
          : context.map((reading) => reading.statement.text).join(' ')
      : null,
  }));
}

function spanOf(statements: Statement[]): string {
  const [first, last] = [statements[0], statements.at(-1)];
  return first && last
    ? first.line.text.slice(
        first.position - first.line.position,
        last.position - first.line.position + last.text.length,
      )
    : '';
}

function namesOf({ statement, candidates }: Reading, wasRaised: boolean): Name[] {
  const phrase = wasRaised ? raisedPhrase(statement) : ownPhrase(statement);
  const start = phrase ? statement.text.toLowerCase().indexOf(phrase.toLowerCase()) : 0;
  const isInPhrase = ({ mention }: Candidate): boolean =>
    !!mention?.words.some((word) => word.start >= start && word.start < start + (phrase?.length ?? Infinity));
  const named = candidates.filter(isInPhrase);
  const isList = /, | (?:or|nor|and|ni|o|y) /.test(phrase ?? '');
  if (named.length > 1 && isList) return named.map((candidate) => nameFeature(candidate, statement, []));
  const [likeliest] =
    named.length > 0 ? named : candidates.filter((candidate) => evidenceOf(candidate) >= LIKELY);
  // The client's own words say best what is left out, and the catalogue's key finds the wish that it cancels.
  if (phrase)
    return [
      {
        ...namePhrase(phrase, statement, undefined),
        ...(named.length === 1 &&
          likeliest &&
          !likeliest.feature.isBroad && { key: likeliest.feature.name.en }),
      },
    ];
  return likeliest ? [nameFeature(likeliest, statement, [])] : [];
}
