import { Annotation, type BaseChannel, type OverwriteValue } from '@langchain/langgraph';

type Channel<T> = BaseChannel<T, T | OverwriteValue<T>>;

/** The last value written, with a default. */
export function latest<T>(initial: T): Channel<T> {
  return Annotation<T>({ reducer: (_, next) => next, default: () => initial });
}

/** Parallel branches each write their own keys, so a branch that runs twice counts once. */
export function keyed<T>(): Channel<Record<string, T>> {
  return Annotation<Record<string, T>>({
    reducer: (all, some) => ({ ...all, ...some }),
    default: () => ({}),
  });
}

export function concatenated<T>(): Channel<T[]> {
  return Annotation<T[]>({ reducer: (all, more) => all.concat(more), default: () => [] });
}
