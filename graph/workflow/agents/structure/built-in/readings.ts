import { descending, max } from 'd3-array';
import type { Feature, Mention } from '../../../../domain/catalogue.ts';
import { isContent } from '../../../../domain/words.ts';
import type { Embedder } from '../../../ports.ts';
import { meaningsOf, type Meaning } from './meaning.ts';
import type { Statement } from './statements.ts';

/** A feature that a statement may be about. */
export interface Candidate {
  feature: Feature;
  /** Where the statement names it. */
  mention: Mention | undefined;
  /** From the statement's meaning alone. */
  chance: number;
}

export interface Reading {
  statement: Statement;
  /** The likeliest first. */
  candidates: Candidate[];
  /** The chance that it asks for nothing. Null without the embedding model. */
  idle: number | null;
}

const MIN_CONTENT_WORDS = 2;
const MIN_CLAUSE_WORDS = 5;
/** A sentence read with the one before it may owe its meaning to that one. */
const CONTEXT_DISCOUNT = 0.8;
const CLAUSE_BREAK =
  /[,;:] (?=(?:and|or|plus|so|y|e|que|para que) )|[;:] | (?=(?:and (?:then|it|they|we|a)|y que) )/i;

/** Weighs each statement alone, clause by clause and after the one before it, since a wish may fill any of these. */
export async function readingsOf(statements: Statement[], embedder: Embedder): Promise<Reading[]> {
  const views = statements.map((statement, index) => viewsOf(statement, statements[index - 1]));
  const texts = new Set(views.flat().map(({ text }) => text));
  const meanings = await meaningsOf([...texts], embedder);
  return statements.map((statement, index) => {
    const seen = (views[index] ?? []).flatMap(({ text, weight }) => {
      const meaning = meanings?.get(text);
      return meaning ? { ...meaning, weight } : [];
    });
    return { statement, candidates: candidatesOf(statement, seen), idle: meanings && (seen[0]?.idle ?? 1) };
  });
}

function viewsOf(statement: Statement, before: Statement | undefined): { text: string; weight: number }[] {
  const { text, words, language, line } = statement;
  if (words.filter((word) => isContent(word, language)).length < MIN_CONTENT_WORDS) return [];
  const clauses = text.split(CLAUSE_BREAK).filter((clause) => clause.split(' ').length >= MIN_CLAUSE_WORDS);
  const follows = before?.line === line && statement.has('wish');
  return [
    ...[text, ...clauses].map((view) => ({ text: view, weight: 1 })),
    ...(follows ? [{ text: `${before.text} ${text}`, weight: CONTEXT_DISCOUNT }] : []),
  ];
}

function candidatesOf({ mentions }: Statement, seen: (Meaning & { weight: number })[]): Candidate[] {
  const likeliest = seen.flatMap(({ chances }) => [...chances].sort(([, a], [, b]) => b - a)[0]?.[0] ?? []);
  const features = new Set([...mentions.map(({ feature }) => feature), ...likeliest]);
  return Array.from(features, (feature) => ({
    feature,
    mention: mentions.find((mention) => mention.feature === feature),
    chance: max(seen, ({ chances, weight }) => (chances.get(feature) ?? 0) * weight) ?? 0,
  })).sort((a, b) => descending(evidenceOf(a), evidenceOf(b)));
}

/** From 0 to about 1. Words and meaning err in different ways, so together they count for more than either. */
export function evidenceOf({ mention, chance }: Candidate): number {
  if (!mention) return chance;
  return (mention.words.length > 1 ? 0.4 : 0.3) + Math.sqrt(chance) * 0.7;
}
