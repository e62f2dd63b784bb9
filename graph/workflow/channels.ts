import {
  Annotation,
  BinaryOperatorAggregate,
  type BaseChannel,
  type OverwriteValue,
} from '@langchain/langgraph';

type Channel<T> = BaseChannel<T, T | OverwriteValue<T>>;

/** The last value written, with a default. */
export function latest<T>(initial: T): Channel<T> {
  return Annotation<T>({ reducer: (_, next) => next, default: () => initial });
}

/** Parallel branches each write their own keys, so a branch that runs twice counts once. */
export function keyed<T>(): Channel<Record<string, T>> {
  return new KeyedChannel<T>();
}

/** Joins a super-step's writes before it reduces: a copy of the whole record for each branch is quadratic. */
class KeyedChannel<T> extends BinaryOperatorAggregate<Record<string, T>> {
  constructor(stored: Record<string, T> = {}) {
    super(mergeByKey, () => stored);
  }

  override fromCheckpoint(stored?: Record<string, T>): this {
    return new KeyedChannel(stored) as this;
  }

  override update(writes: Record<string, T>[]): boolean {
    return writes.length > 0 && super.update([Object.assign({}, ...writes)]);
  }
}

function mergeByKey<T>(all: Record<string, T>, some: Record<string, T>): Record<string, T> {
  return { ...all, ...some };
}

export function concatenated<T>(): Channel<T[]> {
  return Annotation<T[]>({ reducer: (all, more) => all.concat(more), default: () => [] });
}
