import { max, mean } from 'd3-array';
import type { Catalogue, Feature, Mention } from '../../../../domain/catalogue.ts';
import type { Language } from '../../../../domain/language.ts';
import { contentStems, isContent } from '../../../../domain/words.ts';
import type { Embedder } from '../../../ports.ts';
import { scoresOf, softmax, type Scores } from './meaning.ts';
import type { Statement } from './statements.ts';
import { ALL_FEATURES } from './trades.ts';

/** A feature that a statement may be about. */
export interface Candidate {
  feature: Feature;
  /** Where the statement names it. */
  mention: Mention | undefined;
  /** From 0 to 1. */
  evidence: number;
}

export interface Reading {
  statement: Statement;
  /** The likeliest first. */
  candidates: Candidate[];
  /** The chance that it asks for nothing. Without the embedding model it is 0. */
  idle: number;
}

const MIN_CONTENT_WORDS = 2;
const MIN_CLAUSE_WORDS = 4;
const CLAUSE_WEIGHT = 0.8;
const NEIGHBOURS = [-2, -1, 1, 2];
const CONTEXT_WEIGHT = 0.3;
/** An embedding finds some feature in any odd sentence, so it counts for less where no word bears it out. */
const UNHINTED_WEIGHT = 0.2;
const NEGLIGIBLE = 0.03;
/** The evidence of a name by itself. Words and meaning err in different ways, so meaning then adds more than usual. */
const NAMED = { byPhrase: 0.46, byWord: 0.38, doubtfully: 0, unchecked: 0.25 };
const CLAUSE_BREAK =
  /, (?=(?:and|or|plus|so|because|y|e|que|para que|porque) )|[;:] | (?=(?:and (?:then|it|they|we|a)|y que) )/i;

/** Weighs each statement whole and clause by clause, since one sentence may ask for several things. */
export async function readingsOf(
  statements: Statement[],
  language: Language,
  { features }: Catalogue,
  embedder: Embedder,
): Promise<Reading[]> {
  const views = statements.map(viewsOf);
  const scores = await scoresOf(views.flat(), language, features, embedder);
  const own = views.map(({ length }) => scores?.splice(0, length) ?? []);
  return statements.map((statement, index) => {
    const around = NEIGHBOURS.flatMap((step) =>
      statements[index + step]?.line === statement.line ? (own[index + step]?.slice(0, 1) ?? []) : [],
    );
    const seen = scores && (own[index] ?? []).map((view) => softmax(inContext(view, around)));
    return { statement, candidates: candidatesOf(statement, seen), idle: seen ? (seen[0]?.at(-1) ?? 1) : 0 };
  });
}

/** The sentences around one say what it is about, but not whether it asks for anything. */
function inContext(view: Scores, around: Scores[]): Scores {
  return view.map((score, at) =>
    at === ALL_FEATURES.length ? score : score + CONTEXT_WEIGHT * (mean(around, (other) => other[at]) ?? 0),
  );
}

function viewsOf({ text, words, language }: Statement): string[] {
  if (words.filter((word) => isContent(word, language)).length < MIN_CONTENT_WORDS) return [];
  const clauses = text.split(CLAUSE_BREAK).filter((clause) => clause.split(' ').length >= MIN_CLAUSE_WORDS);
  return [...new Set([text, ...clauses])];
}

function candidatesOf(statement: Statement, seen: number[][] | null): Candidate[] {
  return ALL_FEATURES.flatMap((feature, index) => {
    const chance =
      max(seen ?? [], (chances, view) => (chances[index] ?? 0) * (view > 0 ? CLAUSE_WEIGHT : 1)) ?? 0;
    const mention = statement.mentions.find((other) => other.feature === feature);
    if (!mention)
      return chance > NEGLIGIBLE
        ? { feature, mention, evidence: isHinted(feature, statement) ? chance : chance * UNHINTED_WEIGHT }
        : [];
    const checked = mention.isSure
      ? mention.words.length > 1
        ? NAMED.byPhrase
        : NAMED.byWord
      : NAMED.doubtfully;
    const base = seen?.length ? checked : checked + NAMED.unchecked;
    return { feature, mention, evidence: base + (1 - base) * Math.sqrt(chance) };
  }).sort((a, b) => b.evidence - a.evidence);
}

function isHinted({ hints, name }: Feature, { words, language }: Statement): boolean {
  const stems = contentStems(hints?.[language] ?? name[language], language);
  return words.some(({ stem }) => stems.has(stem));
}
