import { bisectLeft, quickselect } from 'd3-array';
import type { Feature } from '../../domain/text/catalogue.ts';
import { keyWords } from '../../domain/text/title-words.ts';
import type { Database } from '../../storage/database.ts';
import { shortlistOf } from './shortlist.ts';
import type { PastWork, Span, Timeline } from './timeline.ts';

/** A word counts in full in a past task's title, and for less in its description. */
const COLUMNS = [
  { filter: (word: string) => `title: "${word}"`, credit: 1 },
  { filter: (word: string) => `description: "${word}" NOT title: "${word}"`, credit: 0.4 },
];

export interface WordMatches {
  best: PastWork[];
  /** From 0 (no word shared) to 1 (the same words). It holds until the next search. */
  overlapOf(task: PastWork): number;
}

/** Search by words. FTS5 stems each word and finds its tasks; rare words then count for more. */
export class WordIndex {
  readonly #timeline: Timeline;
  readonly #match: (query: string) => number[];
  readonly #postings = new Map<string, Int32Array>();
  readonly #weightMatched: Float32Array;
  readonly #wordsMatched: Float32Array;
  readonly #titleLengths: Uint8Array;

  constructor(timeline: Timeline, db: Database) {
    // One list crosses from SQLite several times quicker than its rows.
    const match = db.prepare<[string], string>('SELECT json_group_array(rowid) FROM task_words(?)').pluck();
    this.#timeline = timeline;
    this.#match = (query) => JSON.parse(match.get(query) ?? '[]');
    this.#weightMatched = new Float32Array(timeline.tasks.length);
    this.#wordsMatched = new Float32Array(timeline.tasks.length);
    this.#titleLengths = new Uint8Array(timeline.tasks.length);
  }

  search(text: string, span: Span, limit: number): WordMatches {
    const weights = this.#weightMatched.fill(0, span.from, span.to);
    const words = this.#wordsMatched.fill(0, span.from, span.to);
    const touched: number[] = [];
    let queryWeight = 0;
    for (const word of keyWords(text)) {
      const columns = COLUMNS.map(({ filter, credit }) => ({
        positions: this.#within(filter(word), span),
        credit,
      }));
      const rarity = Math.log(1 + (span.to - span.from) / (1 + (columns[0]?.positions.length ?? 0)));
      queryWeight += rarity;
      for (const { positions, credit } of columns)
        for (const position of positions) {
          if (words[position] === 0 && this.#timeline.isSearched(position, span)) touched.push(position);
          weights[position] = (weights[position] ?? 0) + rarity * credit;
          words[position] = (words[position] ?? 0) + credit;
        }
    }
    const overlapOf = ({ position, title }: PastWork): number => {
      const length = (this.#titleLengths[position] ||= keyWords(title).length || 1);
      const ofQuery = (weights[position] ?? 0) / (queryWeight || 1);
      return Math.min(1, Math.sqrt(ofQuery * Math.min(1, (words[position] ?? 0) / length)));
    };
    const best = (count: number, notOfProject?: string): PastWork[] => {
      const { tasks } = this.#timeline;
      const allowed =
        notOfProject === undefined ? touched : touched.filter((at) => tasks[at]?.project !== notOfProject);
      return this.#tasksAt(heaviest(allowed, weights, count));
    };
    return { best: shortlistOf(limit, best), overlapOf };
  }

  /** The newest tasks whose title names the catalogue's feature, in either language. */
  naming(feature: Feature, span: Span, limit: number): PastWork[] {
    const positions = this.#within(queryFor(feature), span).filter((position) =>
      this.#timeline.isSearched(position, span),
    );
    return this.#tasksAt([...positions.slice(-limit)]);
  }

  #within(query: string, { from, to }: Span): Int32Array {
    let positions = this.#postings.get(query);
    if (!positions) {
      positions = new Int32Array(this.#match(query).map((id) => this.#timeline.positionOf(id))).sort();
      this.#postings.set(query, positions);
    }
    return positions.subarray(bisectLeft(positions, from), bisectLeft(positions, to));
  }

  #tasksAt(positions: number[]): PastWork[] {
    return positions.flatMap((position) => this.#timeline.tasks[position] ?? []);
  }
}

const queries = new Map<Feature, string>();

function queryFor(feature: Feature): string {
  const { name, aliases } = feature;
  if (!queries.has(feature)) {
    const phrases = [name.en, name.es, ...aliases.en, ...aliases.es]
      .map(keyWords)
      .filter((words) => words.length > 0);
    queries.set(feature, `title: (${phrases.map((words) => `("${words.join('" "')}")`).join(' OR ')})`);
  }
  return queries.get(feature) ?? '';
}

/** In no order. Ties go to the newer task. */
function heaviest(positions: number[], weights: Float32Array, count: number): number[] {
  const heavier = (a: unknown, b: unknown): number =>
    (weights[Number(b)] ?? 0) - (weights[Number(a)] ?? 0) || Number(b) - Number(a);
  if (positions.length > count) quickselect(positions, count, 0, positions.length - 1, heavier);
  return positions.slice(0, count);
}
