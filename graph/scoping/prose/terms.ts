import { dot } from '../../domain/text/vectors.ts';
import { about, each, magnitude, type Chances, type Clues, type Judge, type Question } from './network.ts';
import { familiar } from './sentences.ts';
import type { Classed, ClassedWord } from './word-classes.ts';

// A term is a run of the client's words that could stand in a title: "put the [vaccination card] on".

export type TermPart = 'outside' | 'first' | 'inside';

export interface TaggedWord extends ClassedWord {
  part: Chances<TermPart>;
  /** The chance that it is in a term. */
  keyness: number;
}

export interface Tagged extends Classed {
  words: TaggedWord[];
}

export function termQuestions({ statement, words, vector }: Classed): Question[] {
  const looks = words.map((word) => looksOf(word, statement.text));
  const cue = statement.find('wish');
  const ofSentence = {
    ...each('length', [magnitude(words.length)]),
    byWordsAlone: vector.length === 0,
    item: statement.block.kind === 'item',
    consultant: statement.isConsultant,
    question: statement.isQuestion,
    wish: !!cue,
    deal: statement.has('budget', 'deadline'),
  };
  return words.map((word, at) => {
    const mention = statement.mentions.find((one) => one.words.some(({ start }) => start === word.start));
    const clues = Object.assign(
      about('before', looks[at - 1] ?? { none: true }),
      about('after', looks[at + 1] ?? { none: true }),
      looks[at],
      ofSentence,
      each('twoBefore', [familiar(words[at - 2])]),
      each('twoAfter', [familiar(words[at + 2])]),
      each('uses', [magnitude(word.uses)]),
      each('sinceWish', cue && word.start > cue.start ? [magnitude((word.start - cue.end) >> 2)] : []),
      {
        central: dot(word.vector, vector),
        likeBefore: dot(word.vector, words[at - 1]?.vector ?? word.vector),
        likeAfter: dot(word.vector, words[at + 1]?.vector ?? word.vector),
        named: !!mention,
        surelyNamed: !!mention?.isSure,
      },
    );
    return { vector: word.vector, clues };
  });
}

function looksOf(word: ClassedWord, text: string): Clues {
  return Object.assign(
    each('word', [familiar(word)]),
    each('ending', word.rarity > 0 ? [word.plain.slice(-3)] : []),
    each('gap', [word.gap]),
    each('class', [word.class]),
    {
      rarity: word.rarity,
      letters: Math.min(word.plain.length, 12) / 12,
      capital: word.start > 0 && /\p{Lu}/u.test(text.slice(word.start, word.end)),
      number: /\d/.test(word.plain),
    },
  );
}

export function tagTerms(sentence: Classed, judge: Judge<TermPart>): Tagged {
  const parts = termQuestions(sentence).map(judge);
  const words = sentence.words.flatMap((word, at) => {
    const part = parts[at];
    return part ? { ...word, part, keyness: 1 - part.outside } : [];
  });
  return { ...sentence, words };
}
