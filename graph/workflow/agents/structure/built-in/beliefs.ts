import { greatest } from 'd3-array';
import { intentOf, type Intent, type Passage } from './passages.ts';
import type { Candidate } from './readings.ts';
import type { Statement } from './statements.ts';

/** A feature with its evidence over a whole passage, and the statement that gives most of it. */
export type Belief = Candidate & { statement: Statement };

/** The evidence that a passage's likeliest feature needs, by how plainly the client is asking for something. */
const NEEDED: Record<Intent, number> = { asked: 0.18, complaint: 0.28, told: 0.42 };
/** A further feature that is not named is often a second guess at the first. */
const NEEDED_BY_ANOTHER = { named: 0.42, meant: 0.6, apart: 0.42 };
const ASKED_BY_NAME = 0.65;
const UNMISTAKABLE = 0.85;
const PROMPT_WEIGHT = 0.5;

/** The features that a passage asks for, the likeliest first. */
export function beliefsIn(passage: Passage): Belief[] {
  const believed: Belief[] = [];
  for (const belief of weigh(passage)) {
    const needed = Math.max(NEEDED[intentOf(passage)], neededBeside(believed, belief));
    if (belief.evidence >= needed && !believed.some((other) => accountsFor(other, belief)))
      believed.push(belief);
  }
  return believed;
}

function neededBeside(believed: Belief[], { statement, mention }: Belief): number {
  if (believed.length === 0) return 0;
  if (believed.every((other) => other.statement !== statement)) return NEEDED_BY_ANOTHER.apart;
  return NEEDED_BY_ANOTHER[mention?.isSure ? 'named' : 'meant'];
}

/** Whether one belief explains the evidence for another, which would then price the same work twice. */
function accountsFor(first: Belief, second: Belief): boolean {
  if (first.feature.needs === second.feature.name.en) return true;
  const isSameBreath = first.statement === second.statement && !!first.mention?.isSure;
  if (!second.mention)
    return (isSameBreath && second.evidence < UNMISTAKABLE) || first.feature.module === second.feature.module;
  // "We need roles, so that juniors cannot give refunds" asks for no refunds.
  const reason = second.statement.find('reason')?.start ?? Infinity;
  return isSameBreath && second.mention.words.every(({ start }) => start > reason);
}

function weigh({ readings, prompt, wish }: Passage): Belief[] {
  const isAgreed = !!wish && readings.some(({ statement }) => statement.has('yes'));
  const clues = [...readings, ...(prompt ? [prompt] : [])].flatMap((reading) => {
    const { statement, candidates } = reading;
    const weight = reading === prompt && !isAgreed ? PROMPT_WEIGHT : 1;
    // "Orders reach us by WhatsApp" tells how things are today.
    const isAsked = reading === wish || (reading === prompt && isAgreed);
    return candidates
      .filter(({ feature }) => isAsked || !feature.channel || carriesMessage(statement))
      .map((candidate) => ({
        ...candidate,
        statement,
        evidence: Math.max(
          candidate.evidence * weight,
          isAsked && candidate.mention?.isSure ? ASKED_BY_NAME : 0,
        ),
      }));
  });
  return [...Map.groupBy(clues, ({ feature }) => feature).values()]
    .flatMap((own) => {
      const best = greatest(own, ({ evidence }) => evidence);
      const doubt = own.reduce((product, { evidence }) => product * (1 - evidence), 1);
      // A question lends weight to its answer, but asks for nothing that it does not name.
      const isNamed = best?.statement.isQuestion ? !!best.mention : !!best?.mention?.isSure;
      const isOnlyAsked = best?.statement === prompt?.statement && own.length === 1 && !isNamed && !isAgreed;
      return best && !isOnlyAsked ? { ...best, evidence: 1 - doubt } : [];
    })
    .sort((a, b) => rank(b) - rank(a));
}

/** What the client names comes before what they may mean, and what they ask for before their reasons. */
function rank({ evidence, mention, statement }: Belief): number {
  const isInReason = (mention?.words[0]?.start ?? 0) > (statement.find('reason')?.start ?? Infinity);
  return evidence + (mention?.isSure && !isInReason && evidence >= ASKED_BY_NAME ? 1 : 0);
}

function carriesMessage({ mentions }: Statement): boolean {
  const channel = mentions.find(({ feature }) => feature.channel)?.feature;
  return mentions.some(
    ({ feature, isSure }) => isSure && !feature.channel && feature.module === channel?.module,
  );
}
