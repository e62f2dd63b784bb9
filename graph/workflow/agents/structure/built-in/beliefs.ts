import { greatest } from 'd3-array';
import { intentOf, type Intent, type Passage } from './passages.ts';
import type { Candidate } from './readings.ts';
import type { Statement } from './statements.ts';

/** A feature with its evidence over a whole passage, and the statement that gives most of it. */
export type Belief = Candidate & { statement: Statement };

/** The evidence that a passage's likeliest feature needs, by how plainly the client is asking for something. */
const NEEDED: Record<Intent, number> = { asked: 0.18, complaint: 0.25, told: 0.45 };
/** A further feature that is not named is often a second guess at the first. */
const NEEDED_BY_ANOTHER = { named: 0.42, meant: 0.6, apart: 0.42 };
const ASKED_BY_NAME = 0.65;
const PROMPT_WEIGHT = 0.5;

/** The features that a passage asks for, the likeliest first. */
export function beliefsIn(passage: Passage): Belief[] {
  const believed: Belief[] = [];
  for (const belief of weigh(passage)) {
    const { feature, mention, evidence } = belief;
    const isSecond = believed.some(({ statement }) => statement === belief.statement);
    const asAnother = isSecond
      ? NEEDED_BY_ANOTHER[mention?.isSure ? 'named' : 'meant']
      : believed.length > 0
        ? NEEDED_BY_ANOTHER.apart
        : 0;
    const isImplied = believed.some(
      (other) =>
        other.feature.needs === feature.name.en || (!mention && other.feature.module === feature.module),
    );
    if (evidence >= Math.max(NEEDED[intentOf(passage)], asAnother) && !isImplied) believed.push(belief);
  }
  return believed;
}

function weigh({ readings, prompt, wish }: Passage): Belief[] {
  const isAgreed = !!wish && readings.some(({ statement }) => statement.has('yes'));
  const clues = [...readings, ...(prompt ? [prompt] : [])].flatMap((reading) => {
    const { statement, candidates } = reading;
    const weight = reading === prompt && !isAgreed ? PROMPT_WEIGHT : 1;
    // "Orders reach us by WhatsApp" tells how things are today.
    const isAsked = reading === wish || (reading === prompt && isAgreed);
    return candidates
      .filter(({ feature }) => isAsked || !feature.channel)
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
      return best ? { ...best, evidence: 1 - doubt } : [];
    })
    .sort((a, b) => b.evidence - a.evidence);
}
