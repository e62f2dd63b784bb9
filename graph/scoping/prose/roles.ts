import { max, pairs } from 'd3-array';
import { dot } from '../../domain/text/vectors.ts';
import type { Cue } from '../cues.ts';
import type { Clause } from './clauses.ts';
import { about, each, magnitude, type Chances, type Clues, type Judge, type Question } from './network.ts';
import { familiar } from './sentences.ts';

/** What a clause does: nothing to the point, describe a piece of work, raise it, or leave it out in one of three ways. */
export type Role = 'idle' | 'describes' | 'raises' | 'refuses' | 'takesBack' | 'defers';

export interface Remark extends Clause {
  /** Its place among the section's clauses. */
  index: number;
  signs: Clues;
  role: Chances<Role>;
}

const CUES: Cue[] = [
  'wish',
  'ownWish',
  'pain',
  'refusal',
  'retraction',
  'deferral',
  'forNow',
  'reference',
  'suggestion',
  'offered',
  'yes',
  'no',
  'doubt',
  'newTopic',
  'budget',
  'deadline',
  'procurement',
  'software',
  'system',
  'oldData',
  'reason',
  'narration',
];
/** In clauses. A longer text opens and closes with courtesies. */
const MEETING = 30;
/** The signs of a neighbour that say most of the clause itself. */
const TELLING =
  /^(?:cue=(?:wish|pain|refusal|retraction|deferral|suggestion|yes|no|newTopic)|key|question|consultant)$/;

/** What can be told of a clause without reading it closely. */
function signsOf({ statement, whole, words, request }: Clause): Clues {
  const { block, mentions, position, text } = statement;
  return Object.assign(
    each(
      'cue',
      CUES.filter((cue) => statement.has(cue)),
    ),
    each('words', [magnitude(words.length)]),
    {
      key: max(words, ({ keyness }) => keyness) ?? 0,
      named: mentions.length > 0,
      surelyNamed: mentions.some(({ isSure }) => isSure),
      request: !!request,
      formal: !!request?.isFormal,
      question: whole.isQuestion,
      consultant: statement.isConsultant,
      spoken: !!block.speaker,
      item: block.kind === 'item',
      opensBlock: position === block.position,
      opensSentence: position === whole.position,
      endsBlock: block.position + block.text.length <= position + text.length,
    },
  );
}

export function roleQuestions(clauses: Clause[]): Question[] {
  const signs = clauses.map(signsOf);
  const telling = signs.map((all) =>
    Object.fromEntries(Object.entries(all).filter(([name]) => TELLING.test(name))),
  );
  const asked = questionsAnswered(clauses);
  return clauses.map(({ statement, whole, words, vector }, index) => {
    const said = words.map(familiar);
    const weight = Math.min(1, 2 / Math.sqrt(said.length));
    const endings = words.flatMap(({ plain, rarity }) => (rarity > 0 ? `-${plain.slice(-3)}` : []));
    const classed = words.map((word) => (word.rarity > 0 ? word.class : word.plain));
    const wording = [said, classed]
      .flatMap((all) => [...all, ...pairs(['^', ...all, '$'], (one, next) => `${one} ${next}`)])
      .concat(endings);
    const neighbours = [-2, -1, 1, 2].map((step) => {
      const other = clauses[index + step];
      if (!other) return { [`${step}.none`]: true };
      const place =
        other.whole === whole ? 'sentence' : other.statement.block === statement.block ? 'block' : 'apart';
      return about(`${step}.${place}`, {
        ...telling[index + step],
        is: true,
        alike: dot(vector, other.vector),
      });
    });
    const clues = Object.assign(
      Object.fromEntries(wording.map((words) => [`said=${words}`, weight])),
      signs[index],
      asked[index],
      each('tenth', clauses.length > MEETING ? [Math.floor((10 * index) / clauses.length)] : []),
      each(
        'sentenceCue',
        CUES.filter((cue) => whole.has(cue)),
      ),
      { byWordsAlone: vector.length === 0 },
      ...neighbours,
    );
    return { vector, clues };
  });
}

/** For each clause, the words of the question that its turn answers. What follows "How is it done today?" is seldom a wish. */
function questionsAnswered(clauses: Clause[]): Clues[] {
  const turns = [...Map.groupBy(clauses, ({ whole }) => whole.block).values()];
  return turns.flatMap((turn, at) => {
    const question = turn[0]?.whole.block.speaker
      ? turns[at - 1]?.filter(({ whole }) => whole.isQuestion)
      : [];
    const words = question?.flatMap(({ words }) => words.map(familiar)) ?? [];
    return turn.map(() =>
      Object.fromEntries(words.map((word) => [`asked=${word}`, 1 / Math.sqrt(words.length)])),
    );
  });
}

export function withRoles(clauses: Clause[], judge: Judge<Role>): Remark[] {
  return roleQuestions(clauses).flatMap((question, index) => {
    const clause = clauses[index];
    return clause ? { ...clause, index, signs: signsOf(clause), role: judge(question) } : [];
  });
}

export function verdictIn({ role }: Remark): number {
  return role.refuses + role.takesBack + role.defers;
}
