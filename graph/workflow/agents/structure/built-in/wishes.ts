import { contentStems } from '../../../../domain/words.ts';
import type { Finding } from '../findings.ts';
import { findCue } from './cues.ts';
import { isIntegration, nameFeature, nameIntegration, namePhrase, productIn, type Name } from './naming.ts';
import { phraseAfter } from './phrases.ts';
import { evidenceOf, type Candidate, type Reading } from './readings.ts';
import type { Statement } from './statements.ts';

/** How much evidence a feature needs, by how plainly the speaker is asking for something. */
const EVIDENCE_NEEDED = { asked: 0.16, nearWish: 0.36, complaint: 0.36, told: 0.55 };
type Intent = keyof typeof EVIDENCE_NEEDED;

/** A second feature in one sentence, found by meaning alone, is more often a second guess at the first. */
const SECOND_GUESS = 0.35;
const MAX_IDLE = 0.5;
const MIN_QUOTE_WORDS = 4;

/** What the client asks for. `readings` has null in place of whatever was ruled out. */
export function wishesIn(readings: (Reading | null)[]): Finding[] {
  const people = new Set(readings.flatMap((reading) => reading?.statement.line.speaker?.split(' ') ?? []));
  return readings.flatMap((reading, index) => {
    if (!reading) return [];
    const { statement } = reading;
    const assent = assentTo(readings, index);
    if (statement.line.isConsultant && !assent) return [];
    const intent = assent ? 'asked' : intentOf(readings, index);
    const product = productIn(statement, readings[index + 1]?.statement, people);
    const quoted = assent && assent.words.length >= MIN_QUOTE_WORDS ? assent : statement;
    return namesFor(reading, intent, product).map(({ evidence, ...name }) => ({
      ...name,
      stance: 'wanted' as const,
      quote: quoted.text,
      position: statement.position,
      firmness: (Math.min(1, evidence) + Number(intent === 'asked')) / 2,
      pointsBack: null,
    }));
  });
}

/** The client's "yes" to a question that the consultant has just put. */
function assentTo(readings: (Reading | null)[], index: number): Statement | null {
  const asked = readings[index]?.statement;
  if (!asked || !(asked.line.isConsultant || (asked.isQuestion && asked.has('suggestion')))) return null;
  const following = readings.slice(index + 1, index + 4).map((reading) => reading?.statement);
  const reply = asked.line.isConsultant ? following.find((next) => next?.line !== asked.line) : following[0];
  return reply?.has('yes') ? reply : null;
}

function intentOf(readings: (Reading | null)[], index: number): Intent {
  const at = (offset: number): Statement | undefined => readings[index + offset]?.statement;
  const statement = at(0);
  if (statement?.has('wish') || (statement && isListed(statement))) return 'asked';
  if (statement?.has('yes') && at(-1)?.isQuestion) return 'asked';
  const isWish = (other: Statement | undefined): boolean =>
    other?.line === statement?.line && !!other?.has('wish');
  if ([at(-1), at(1)].some(isWish)) return 'nearWish';
  return statement?.has('pain') ? 'complaint' : 'told';
}

function isListed({ line, language }: Statement): boolean {
  return line.isItem && (!line.heading || !!findCue('wantedHeading', line.heading, language));
}

function namesFor(reading: Reading, intent: Intent, product: string | null): (Name & { evidence: number })[] {
  const { statement, candidates } = reading;
  const isAsked = intent === 'asked';
  const believed = candidates.filter((candidate, rank) => {
    const needed =
      rank > 0 && !candidate.mention
        ? Math.max(SECOND_GUESS, EVIDENCE_NEEDED[intent])
        : EVIDENCE_NEEDED[intent];
    // "Orders reach us by WhatsApp" tells how things are today.
    return evidenceOf(candidate) >= needed && (isAsked || !candidate.feature.channel);
  });
  const carrier = believed.find(
    ({ feature }) =>
      !feature.channel && feature.module === believed.find((other) => other.feature.channel)?.feature.module,
  );
  const channels = carrier
    ? believed.flatMap(({ feature }) => feature.channel?.[statement.language] ?? [])
    : [];
  const named = believed
    .filter(({ feature }) => !(carrier && feature.channel))
    .map((candidate) => ({
      ...nameOne(candidate, statement, candidate === carrier ? channels : [], product),
      evidence: evidenceOf(candidate),
    }));
  if (product && !believed.some(({ feature }) => isIntegration(feature)) && intent !== 'told')
    return [...named, { ...nameIntegration(product, statement), evidence: 0 }];
  const phrase = isAsked && named.length === 0 ? ownWords(reading) : null;
  return phrase ? [{ ...namePhrase(phrase, statement, undefined), evidence: 0 }] : named;
}

function nameOne(
  candidate: Candidate,
  statement: Statement,
  channels: string[],
  product: string | null,
): Name {
  const { feature } = candidate;
  if (!product || !isIntegration(feature)) return nameFeature(candidate, statement, channels);
  const isGeneral = feature.isBroad || feature.name.en.includes('API');
  return isGeneral ? nameIntegration(product, statement) : nameFeature(candidate, statement, [product]);
}

/** A title for a wish that the catalogue does not know. */
function ownWords({ statement, idle }: Reading): string | null {
  const isTalk = statement.line.isConsultant || statement.has('budget', 'deadline') || (idle ?? 0) > MAX_IDLE;
  if (isTalk && !isListed(statement)) return null;
  const cue = statement.find('wish');
  // The Spanish "que vean…" is its own cue, and its verb belongs in the title.
  const from =
    cue && /\bque \w/.test(statement.plain.slice(cue.start, cue.end))
      ? statement.plain.lastIndexOf(' ', cue.end - 1)
      : cue?.end;
  if (from === undefined && !(isListed(statement) && statement.isFirst)) return null;
  const phrase = phraseAfter(statement, from ?? 0);
  const isNoun = /^ an? |^ una? /.test(statement.plain.slice(from)) || from === undefined;
  return phrase && (isNoun || contentStems(phrase, statement.language).size > 1) ? phrase : null;
}
