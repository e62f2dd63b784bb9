import { least } from 'd3-array';
import type { Exclusion } from '../../../../domain/scope.ts';
import { tokensOf } from '../../../../domain/words.ts';
import { findCue, type Span } from './cues.ts';
import { phraseAfter, phraseBefore } from './phrases.ts';
import { requestPhrase } from './requests.ts';
import type { Statement } from './statements.ts';
import { isEveryday } from './topics.ts';

// What one statement says against a piece of work, and the words by which it names that work.

export const VERDICTS = ['deferral', 'retraction', 'refusal'] as const;
const PRONOUN = /^ (?:it|them|any of|(?:that|those|this|eso)(?! \w{4}))\b/;
const OBJECT_INSIDE = /\b(?:no|leave)(?= \w)(?! (?:need|part|longer|thanks?|it|that|out)\b)/;

export function reasonOf(statement: Statement, before: Statement | undefined): Exclusion['reason'] | null {
  const { line, language } = statement;
  if (findCue('excludedHeading', line.heading, language)) return 'ruled_out';
  if (findCue('deferredHeading', line.heading, language)) return 'deferred';
  if (statement.isQuestion || statement.has('toTheMachine')) return null;
  if (statement.has('deferral')) return 'deferred';
  const declines = statement.has('no') && before && isOffer(before);
  if (!declines && !statement.has('refusal', 'retraction') && !bareRefusal(statement)) return null;
  return statement.has('forNow') ? 'deferred' : 'ruled_out';
}

function isOffer(statement: Statement): boolean {
  const asksOfFeature = statement.isQuestion && statement.line.isConsultant && statement.mentions.length > 0;
  return statement.has('suggestion') || (asksOfFeature && !statement.has('enquiry'));
}

/** "And no chat." It takes a feature's name to tell that from "and no wonder". */
function bareRefusal(statement: Statement): Span | null {
  const cue = statement.find('bareRefusal');
  const isRest = statement.mentions.some(
    ({ words }) =>
      words[0]?.start === (cue?.end ?? 0) + 1 && words.at(-1)?.end === statement.words.at(-1)?.end,
  );
  return isRest ? cue : null;
}

/** The subject that an exclusion names itself: "we don't need [a forum]", "[the forum] can wait". */
export function refusedPhrase(statement: Statement): string | null {
  const { plain, language } = statement;
  const bare = bareRefusal(statement);
  if (bare) return phraseAfter(statement, bare.end);
  const cue = least(
    VERDICTS.flatMap((kind) => statement.find(kind) ?? []),
    ({ start }) => start,
  );
  if (!cue) return statement.isFirst && !statement.has('no') ? phraseAfter(statement, 0) : null;
  const said = plain.slice(cue.start, cue.end);
  const inner = language === 'en' && OBJECT_INSIDE.exec(said);
  const objectStart = inner
    ? cue.start + inner.index + inner[0].length
    : findCue('takesObject', said, language) && cue.end;
  const isPronoun = PRONOUN.test(plain.slice(cue.end)) || /\bl[oa]s? \w/.test(said);
  const object = objectStart && !isPronoun ? phraseAfter(statement, objectStart) : null;
  const subject = findCue('personal', said, language) ? null : phraseBefore(statement, cue.start);
  return (
    [object, referencePhrase(statement), subject, requestPhrase(statement, false)].find((phrase) =>
      isTelling(phrase, statement),
    ) ?? null
  );
}

/** "About [the forum]", "lo del [foro]". */
export function referencePhrase(statement: Statement): string | null {
  const cue = statement.find('reference');
  const phrase = cue && phraseAfter(statement, cue.end)?.replace(/ (?:in your|en (?:tu|vuestro|su)) .*/, '');
  return isTelling(phrase, statement) ? phrase : null;
}

/** What a statement points back to, suggests or wishes for. */
export function raisedPhrase(statement: Statement): string | null {
  const cue = statement.find('suggestion');
  return (
    referencePhrase(statement) ?? (cue ? phraseAfter(statement, cue.end) : requestPhrase(statement, false))
  );
}

function isTelling(phrase: string | null | undefined, { language, mentions }: Statement): phrase is string {
  return (
    !!phrase &&
    (mentions.length > 0 ||
      !tokensOf(phrase).every(({ plain }) => plain.length < 3 || isEveryday(plain, language)))
  );
}
