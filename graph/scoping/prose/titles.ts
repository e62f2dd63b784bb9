import { greatest, max, mean, min, sort, sum } from 'd3-array';
import { direction, dot } from '../../domain/text/vectors.ts';
import { contentStems } from '../../domain/text/words.ts';
import { candidatesFor, type Candidate } from './candidates.ts';
import { about, each, magnitude, type Clues, type Judge, type Question } from './network.ts';
import { familiar } from './sentences.ts';
import type { Passage } from './passage.ts';

/** A title `misses` the work, `mentions` it, or `names` it as a consultant would. */
export type Fit = 'misses' | 'mentions' | 'names';

export interface Titled {
  passage: Passage;
  /** By their worth, each with the chance that it does not miss. */
  titles: (Candidate & { chance: number; worth: number })[];
}

/** What a title that mentions the work is worth, beside one that names it. */
const MENTION_WORTH = 0.75;
/** Of one word and of two. They say too little to a reader of the quote. */
const SHORT_WORTH = [0.65, 0.93];
const FULL_WORDS = 9;
/** In words: how far a verb may stand before its object. */
const TO_OBJECT = 3;

const TELLING = /^(?:cue=(?:wish|pain|suggestion|system|narration|oldData)|request|question|consultant)$/;

export function titleQuestion(candidate: Candidate, passage: Passage): Question {
  const { form, text, words, remark, feature } = candidate;
  const stems = [...contentStems(text, remark.statement.language)];
  const content = words.filter(({ rarity }) => rarity > 0);
  const keyness = (stem: string): number => passage.stems.get(stem)?.keyness ?? 0;
  const vector = direction(content.map((word) => word.vector));
  const repeats = (stem: string): boolean =>
    passage.remarks.some((other) => other !== remark && other.words.some((word) => word.stem === stem));
  const requested = contentStems(remark.request?.object ?? '', remark.statement.language);
  const measures = {
    is: true,
    key: max(stems, keyness) ?? 0,
    meanKey: mean(stems, keyness) ?? 0,
    allKey: Math.log1p(sum(stems, keyness)),
    keyShare:
      sum(stems, (stem) => keyness(stem) ** 2) /
      (sum(passage.stems.values(), (own) => own.keyness ** 2) || 1),
    saidKey: max(words, (word) => word.keyness) ?? 0,
    keyLead: (max(stems, keyness) ?? 0) / (Number(passage.roles.anyKey) || 1),
    weight: Math.log1p(sum(content, ({ keyness, rarity }) => keyness * rarity)),
    requested: mean(stems, (stem) => Number(requested.has(stem))) ?? 0,
    firstKey: content[0]?.keyness ?? 0,
    wishCentral: dot(vector, passage.wish.vector),
    said: Math.log1p(content.length),
    central: dot(vector, passage.vector),
    keyCentral: dot(vector, passage.keyVector),
    rarity: max(content, ({ rarity }) => rarity) ?? 0,
    meanRarity: mean(content, ({ rarity }) => rarity) ?? 0,
    repeated: content.some(({ stem }) => repeats(stem)),
    broad: !!feature?.isBroad,
    named: remark.statement.mentions.some((one) => one.words.some(({ stem }) => stems.includes(stem))),
    surelyNamed: remark.statement.mentions.some(
      (one) => one.isSure && one.words.every(({ stem }) => stems.includes(stem)),
    ),
  };
  const clues = Object.assign(
    about(form, measures),
    measures,
    form === 'feature' ? {} : boundsOf(candidate),
    about('remark', remark.role),
    each(
      'last',
      content.slice(-1).map(({ plain }) => plain.slice(-3)),
    ),
    each(
      'first',
      content.slice(0, 1).map(({ plain }) => plain.slice(-3)),
    ),
    each('stem', stems),
    each(`${form}.shape`, [
      words
        .map((word) => word.class)
        .join('')
        .slice(0, 4),
    ]),
    each(
      'verb',
      words.flatMap(({ infinitive }) => infinitive ?? []),
    ),
    each('fromWish', [Math.sign(remark.index - passage.wish.index)]),
    Object.fromEntries(Object.entries(remark.signs).filter(([name]) => TELLING.test(name))),
    each(`${form}.words`, [Math.min(text.split(' ').length, 8)]),
    each('uses', [magnitude(min(content, ({ uses }) => uses) ?? 0)]),
    each('remarks', [magnitude(passage.remarks.length)]),
    {
      inWish: remark === passage.wish,
      capital: /.\p{Lu}/u.test(text),
      byWordsAlone: passage.vector.length === 0,
    },
  );
  return { clues, vector };
}

function boundsOf({ words, remark }: Candidate): Clues {
  const [first, last] = [words[0], words.at(-1)];
  const before = remark.words.findLast(({ start }) => start < (first?.start ?? 0));
  const after = remark.words.find(({ start }) => start > (last?.start ?? 0));
  return {
    opensTerm: first?.part.first ?? 0,
    endsTerm: last?.keyness ?? 0,
    cutsBefore: first?.part.inside ?? 0,
    cutsAfter: after?.part.inside ?? 0,
    ...each('classBefore', [before?.class ?? '']),
    ...each('classAfter', [after?.class ?? '']),
    ...each('before', [familiar(before)]),
    ...each('after', [after?.gap || familiar(after)]),
  };
}

export function rankTitles(passage: Passage, judge: Judge<Fit>): Titled {
  const judged = candidatesFor(passage).map((candidate) => {
    const { mentions, names } = judge(titleQuestion(candidate, passage));
    const worth =
      (names + MENTION_WORTH * mentions) * (SHORT_WORTH[candidate.text.split(/[ -]/).length - 1] ?? 1);
    return { ...candidate, chance: mentions + names, worth };
  });
  const titles = sort(judged, ({ worth }) => -worth).map((title) => ({
    ...inFull(title, judged),
    chance: title.chance,
    worth: title.worth,
  }));
  return {
    passage,
    titles: titles.filter(({ text }, at) => titles.findIndex((other) => other.text === text) === at),
  };
}

/**
 * The network finds the words that matter, and is content with few. Where they were said in a wish, the title takes
 * their verb and what follows them: "reporte" becomes "Levantar su reporte con foto".
 */
function inFull(title: Candidate, all: Candidate[]): Candidate {
  const { words: own, remark, feature, form } = title;
  const holdsIt = (one: Candidate): boolean =>
    own.every((word) => one.words.includes(word)) &&
    one.text.split(' ').length <= FULL_WORDS &&
    one.words.findIndex((word) => word === own[0]) <= (one.form === 'act' ? TO_OBJECT : 0);
  const isWish = remark.role.raises > 1 / 3 && !remark.whole.isQuestion;
  if (!isWish || feature || form === 'product' || form === 'request') return title;
  const fuller = all.filter((one) => !one.feature && holdsIt(one));
  return greatest(fuller, ({ words }) => words.length) ?? title;
}
