import { sort } from 'd3-array';
import type { Feature } from '../../domain/text/catalogue.ts';
import { namedFeatures } from '../../domain/text/title-words.ts';
import type { Database } from '../../storage/database.ts';
import { distanceOf, featureCredit } from './distance.ts';
import { MeaningIndex } from './meaning-index.ts';
import { shortlistOf } from './shortlist.ts';
import type { PastWork, Span, Timeline } from './timeline.ts';
import type { VectorStore } from './vector-store.ts';
import { WordIndex } from './word-index.ts';

export interface Query {
  title: string;
  module: string;
  /** The title's vector; null when the embedding model is not installed. */
  vector: Float32Array | null;
}

export interface Match {
  task: PastWork;
  distance: number;
}

const BY_MEANING = 30;
const BY_WORDS = 20;
const BY_FEATURE = 20;

/** Searches by meaning, by words and by catalogue feature together. */
export class Finder {
  readonly timeline: Timeline;
  readonly #store: VectorStore;
  readonly #byMeaning: Span;
  readonly #words: WordIndex;
  readonly #features: (Feature[] | undefined)[];
  #meanings: MeaningIndex | undefined;

  /** Tasks before `byMeaning` are found and measured by words and features alone. */
  constructor(db: Database, timeline: Timeline, store: VectorStore, byMeaning: Span) {
    this.timeline = timeline;
    this.#store = store;
    this.#byMeaning = byMeaning;
    this.#words = new WordIndex(timeline, db);
    this.#features = new Array(timeline.tasks.length);
  }

  /** Candidates at any distance, nearest first. */
  near({ title, vector }: Query, span: Span = this.timeline.whole): Match[] {
    const { features, coverage } = namedFeatures(title);

    const { best, overlapOf } = this.#words.search(title, span, BY_WORDS);
    const named = features.flatMap((feature) => this.#words.naming(feature, span, BY_FEATURE));
    const likely = vector ? this.#shortlist(vector, span) : [];
    const cosines = vector && this.#cosines(vector, [...new Set([...likely, ...best, ...named])]);
    const byMeaning = sort(likely, (task) => cosines?.get(task));
    const nearest = shortlistOf(BY_MEANING, (count, notOfProject) =>
      byMeaning.filter((task) => task.project !== notOfProject).slice(0, count),
    );
    const tasks = [...new Set([...nearest, ...best, ...named])];
    const matches = tasks.map((task) => {
      const credit = features.length > 0 ? featureCredit(features, this.#featuresOf(task), coverage) : 0;
      return { task, distance: distanceOf(cosines?.get(task) ?? null, overlapOf(task), credit) };
    });
    return sort(
      matches,
      ({ distance }) => distance,
      ({ task }) => -task.position,
    );
  }

  #shortlist(vector: Float32Array, { from, to }: Span): PastWork[] {
    this.#meanings ??= new MeaningIndex(this.timeline, this.#store, this.#byMeaning);
    return this.#meanings.shortlist(vector, { from: Math.max(from, this.#byMeaning.from), to });
  }

  #cosines(vector: Float32Array, candidates: PastWork[]): Map<PastWork, number | null> {
    const tasks = candidates.filter(({ position }) => position >= this.#byMeaning.from);
    const distances = this.#store.distances(
      vector,
      tasks.map((task) => task.id),
    );
    return new Map(tasks.map((task, i) => [task, distances[i] ?? null]));
  }

  #featuresOf({ position, title }: PastWork): Feature[] {
    return (this.#features[position] ??= namedFeatures(title).features);
  }
}
