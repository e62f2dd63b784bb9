import type { Backtest } from '../domain/hours/backtest.ts';
import type { Problem } from '../domain/errors.ts';
import { nothing, takes } from './command.ts';

export interface SearchStatus {
  /** Without the embedding model, search goes by words alone. */
  modelInstalled: boolean;
  /** Null unless tasks are being embedded. */
  progress: { done: number; total: number } | null;
  /** Why the embedding stopped. */
  problem: Problem | null;
}

export const accuracyCommands = {
  'search.status': takes(nothing).gives<SearchStatus>(),
  /** Starts loading the embedding model, and returns at once. */
  'search.wake': takes(nothing).gives(),
  /** Returns once every task is searchable by meaning. */
  'search.index': takes(nothing).gives(),
  /** Replays the history. The answer is kept until the history changes. */
  'accuracy.backtest': takes(nothing).gives<Backtest>(),
};

export interface AccuracyEvents {
  'search.statusChanged': SearchStatus;
}
