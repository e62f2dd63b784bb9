import { bisector, median, range, sort } from 'd3-array';
import { consensusOf } from '../../domain/hours/hours.ts';
import type { Finder } from '../search/finder.ts';
import {
  choosePrecedents,
  DEFAULT_TOP_K,
  defaultThreshold,
  precedentOf,
  weigh,
} from '../search/precedents.ts';
import type { PastWork, Span } from '../search/timeline.ts';
import type { VectorStore } from '../search/vector-store.ts';
import { cluesOf, type Clues } from './clues.ts';
import { featuresOf, onDay } from './features.ts';
import { emptyRidge, exampleOf, predict, train, type Ridge } from './ridge.ts';

/** A past task, estimated from the tasks that were finished before its period began. */
export interface Replayed {
  task: PastWork;
  clues: Clues;
  /** The plain consensus of its nearest tasks, at any distance. */
  consensus: number | null;
  grounded: boolean;
}

export interface Period {
  /** The tasks that were finished when it began. */
  known: Span;
  medianHours: number;
  tasks: Replayed[];
}

/** The regression learns from this many tasks before the replayed ones. Older work is only searched. */
const LEAD_IN = 5000;
const MIN_KNOWN = 10;
const MAX_PERIODS = 16;
const MIN_PERIOD_LENGTH = 10;
const HALF_LIFE_YEARS = 3;
const PASSES = { period: 5, topUp: 2, last: 8 };
/** Once the regression has learnt from so many tasks, a period changes it little, and only tops it up. */
const SETTLED = 5000;

/** Walks through the latest `count` tasks in time order, and ends with the regression trained on them all. */
export function replay(
  finder: Finder,
  store: VectorStore | null,
  count: number,
): { periods: Period[]; ridge: Ridge } {
  const { timeline } = finder;
  const from = Math.max(0, timeline.tasks.length - count - LEAD_IN);
  const recent = timeline.tasks.slice(from);
  const ids = recent.map((task) => task.id);
  const [vectors, descriptions] = [store?.vectorsOf(ids), timeline.descriptionsOf(ids)];
  const examples = recent.map((task) => {
    const { id, title, module } = task;
    const query = {
      title,
      module,
      description: descriptions.get(id) ?? '',
      vector: vectors?.get(id) ?? null,
    };
    return { task, query, ...exampleOf(featuresOf(query, task.end), Math.log(task.hours)) };
  });
  const ridge = emptyRidge();
  let learnt = 0;

  function learn(known: Span, passes: number): void {
    const seen = examples.slice(0, known.to - from);
    for (const example of seen)
      example.weight = 0.5 ** (timeline.yearsOld(example.task, known) / HALF_LIFE_YEARS);
    train(ridge, seen, passes);
    learnt = seen.length;
  }

  function estimate({ task, query, features }: (typeof examples)[number], known: Span): Replayed {
    const near = finder.near(query, known);
    const limits = { topK: DEFAULT_TOP_K, threshold: defaultThreshold(query) };
    const matches = weigh(choosePrecedents(near, query, limits, timeline, known), timeline, known);
    return {
      task,
      clues: cluesOf(predict(ridge, onDay(features, timeline.newestDay(known))), ridge.mean, matches),
      consensus: consensusOf(near.slice(0, DEFAULT_TOP_K).map(precedentOf)),
      grounded: matches.length > 0,
    };
  }

  const finishedBy = bisector((task: PastWork) => task.end).left;
  const byBeginning = sort(examples, ({ task }) => task.begin).slice(-count);
  const length = Math.max(MIN_PERIOD_LENGTH, Math.ceil(byBeginning.length / MAX_PERIODS));
  const periods = range(0, byBeginning.length, length).flatMap((start): Period[] => {
    const begun = byBeginning.slice(start, start + length);
    const known = { from, to: from + finishedBy(recent, begun[0]?.task.begin ?? 0) };
    if (known.to - from < MIN_KNOWN) return [];
    learn(known, learnt < SETTLED ? PASSES.period : PASSES.topUp);
    const medianHours = median(recent.slice(0, known.to - from), (task) => task.hours) ?? 0;
    return [{ known, medianHours, tasks: begun.map((example) => estimate(example, known)) }];
  });
  if (recent.length > 0) learn({ from, to: timeline.tasks.length }, PASSES.last);
  return { periods, ridge };
}
