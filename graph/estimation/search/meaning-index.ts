import { EMBEDDING_MODEL } from '../../engines/embedder/model.ts';
import { shortlistOf } from './shortlist.ts';
import type { PastWork, Span, Timeline } from './timeline.ts';
import type { VectorStore } from './vector-store.ts';

const BITS = EMBEDDING_MODEL.dimensions;
const WORDS = BITS / 32;
const UNSEARCHED = BITS + 1;

/** It grows with the history, to keep the exact five nearest inside it. */
const shortlistLength = (tasks: number): number => Math.ceil(50 + Math.sqrt(tasks) / 2);

/**
 * Shortlists tasks by the sign bits of their vectors, which fit in memory and compare 32 dimensions at a time.
 * sqlite-vec then measures the exact distance of those few.
 */
export class MeaningIndex {
  readonly #timeline: Timeline;
  readonly #signs: Int32Array;
  readonly #embedded: Uint8Array;
  readonly #differences: Uint16Array;

  /** Only the tasks of `indexed` can be found. */
  constructor(timeline: Timeline, store: VectorStore, indexed: Span = timeline.whole) {
    const { length } = timeline.tasks;
    this.#timeline = timeline;
    this.#signs = new Int32Array(length * WORDS);
    this.#embedded = new Uint8Array(length);
    this.#differences = new Uint16Array(length);
    const bytes = new Uint8Array(this.#signs.buffer);
    const ids = timeline.tasks.slice(indexed.from, indexed.to).map(({ id }) => id);
    // In the order of the table, so that each of its pages is read once.
    for (const [id, signs] of store.signs(ids.sort((a, b) => a - b))) {
      const position = timeline.positionOf(id);
      bytes.set(signs, position * signs.length);
      this.#embedded[position] = 1;
    }
  }

  shortlist(query: Float32Array, span: Span): PastWork[] {
    // The signs of the query's smaller half are mostly noise, and leaving them out finds more of the nearest.
    const middle = query.map(Math.abs).sort()[BITS / 2] ?? 0;
    const [signs, mask] = [new Int32Array(WORDS), new Int32Array(WORDS)];
    query.forEach((value, bit) => {
      if (value > 0) signs[bit >> 5] = (signs[bit >> 5] ?? 0) | (1 << bit);
      if (Math.abs(value) > middle) mask[bit >> 5] = (mask[bit >> 5] ?? 0) | (1 << bit);
    });
    this.#compare(signs, mask, span);
    return shortlistOf(shortlistLength(span.to - span.from), (count, notOfProject) => {
      if (notOfProject !== undefined) this.#passOver(notOfProject, span);
      return this.#nearest(span, count).slice(0, count);
    });
  }

  #passOver(project: string, { from, to }: Span): void {
    for (let position = from; position < to; position++)
      if (this.#timeline.tasks[position]?.project === project) this.#differences[position] = UNSEARCHED;
  }

  /** Three words of every task at a time, so that the query's stay in the processor's registers. */
  #compare(query: Int32Array, mask: Int32Array, span: Span): void {
    const [signs, differences, { from, to }] = [
      this.#signs,
      this.#differences.fill(0, span.from, span.to),
      span,
    ];
    for (let word = 0; word < WORDS; word += 3) {
      const [a = 0, b = 0, c = 0] = query.subarray(word);
      const [inA = 0, inB = 0, inC = 0] = mask.subarray(word);
      for (let position = from, at = from * WORDS + word; position < to; position++, at += WORDS)
        differences[position] =
          (differences[position] ?? 0) +
          bitsIn(
            ((signs[at] ?? 0) ^ a) & inA,
            ((signs[at + 1] ?? 0) ^ b) & inB,
            ((signs[at + 2] ?? 0) ^ c) & inC,
          );
    }
    for (let position = from; position < to; position++)
      if (!this.#embedded[position] || !this.#timeline.isSearched(position, span))
        differences[position] = UNSEARCHED;
  }

  /** A counting sort, which gives ties to the newer task. */
  #nearest({ from, to }: Span, count: number): PastWork[] {
    const differences = this.#differences;
    const counts = new Int32Array(UNSEARCHED + 1);
    for (let position = from; position < to; position++) {
      const bits = differences[position] ?? UNSEARCHED;
      counts[bits] = (counts[bits] ?? 0) + 1;
    }
    const buckets: PastWork[][] = [];
    for (let held = 0; held < count && buckets.length <= BITS; buckets.push([]))
      held += counts[buckets.length] ?? 0;
    for (let position = to - 1; position >= from; position--) {
      const bits = differences[position] ?? UNSEARCHED;
      const task = bits < buckets.length && this.#timeline.tasks[position];
      if (task) buckets[bits]?.push(task);
    }
    return buckets.flat();
  }
}

function bitsIn(a: number, b: number, c: number): number {
  const nibbles = (bitsInEachNibble(a) + bitsInEachNibble(b) + bitsInEachNibble(c)) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

function bitsInEachNibble(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}
