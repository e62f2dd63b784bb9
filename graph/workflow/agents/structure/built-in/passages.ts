import { findCue } from './cues.ts';
import type { Reading } from './readings.ts';
import type { Statement } from './statements.ts';
import { isAboutTerms } from './terms.ts';

/** People describe a trouble for a few sentences, and then say "that should just happen". Those are read as one. */
export interface Passage {
  readings: Reading[];
  /** The statement that asks for something. */
  wish: Reading | null;
  /** The consultant's question that it answers. */
  prompt: Reading | null;
}

export type Intent = 'asked' | 'complaint' | 'told';

const SURELY_EARNEST = 0.1;
const MAX_IDLE = 0.5;
const MAX_STATEMENTS = 5;

/** The client's passages. `readings` has null in place of whatever was ruled out. */
export function passagesOf(readings: (Reading | null)[]): Passage[] {
  const passages: Passage[] = [];
  let open: Passage | null = null;
  for (const [index, reading] of readings.entries()) {
    if (!reading || isPrompt(reading, readings[index + 1]) || isAboutTerms(reading.statement)) {
      open = null;
      continue;
    }
    if (!open || !continues(open, readings, index)) {
      const before = readings[index - 1];
      open = { readings: [], wish: null, prompt: before && isPrompt(before, reading) ? before : null };
      passages.push(open);
    }
    open.readings.push(reading);
    if (isAsking(reading.statement) || (proposes(open.prompt) && reading.statement.has('yes')))
      open.wish = reading;
  }
  return passages;
}

export function statementsIn({ readings }: Passage): Statement[] {
  return readings.map(({ statement }) => statement);
}

/** "I need a holiday" and "I need it by June" have the form of a request for software, and no more. */
export function isEarnest({ idle, statement }: Reading): boolean {
  return idle <= MAX_IDLE && !statement.has('deadline');
}

export function intentOf({ readings, wish, prompt }: Passage): Intent {
  if (wish) return 'asked';
  return prompt?.statement.isQuestion || readings.some(({ statement }) => statement.has('pain'))
    ? 'complaint'
    : 'told';
}

/** After its wish, a passage takes in only the remarks that end the turn. */
function continues({ readings: own, wish }: Passage, readings: (Reading | null)[], index: number): boolean {
  const statement = readings[index]?.statement;
  if (!statement || statement.line !== own[0]?.statement.line || own.length === MAX_STATEMENTS) return false;
  if (statement.has('newTopic')) return own.every((reading) => reading.statement.words.length < 3);
  if (!wish || !isAsking(wish.statement)) return true;
  const rest = readings
    .slice(index, index + MAX_STATEMENTS)
    .filter((next) => next?.statement.line === statement.line);
  return !rest.some((next) => next?.statement.has('wish'));
}

/** Captions may name no speaker, and then a suggestion that gets a "yes" is known by that alone. */
function isPrompt({ statement }: Reading, next: Reading | null | undefined): boolean {
  return (
    statement.line.isConsultant ||
    (statement.isQuestion && statement.has('suggestion') && !!next?.statement.has('yes'))
  );
}

/** A "yes" to "is that your car?" asks for nothing. */
function proposes(prompt: Reading | null): boolean {
  return (
    !!prompt &&
    !prompt.statement.has('enquiry') &&
    (prompt.statement.has('suggestion', 'wish') ||
      prompt.statement.mentions.length > 0 ||
      prompt.idle < SURELY_EARNEST)
  );
}

function isAsking(statement: Statement): boolean {
  return statement.has('wish') || (isListed(statement) && !statement.has('pain'));
}

/** An item of a list of requirements. */
export function isListed({ line, language, isFirst }: Statement): boolean {
  return isFirst && line.isItem && !findCue('otherHeading', line.heading, language);
}
