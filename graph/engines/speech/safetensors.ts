import { closeSync, openSync, readSync } from 'node:fs';

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [start: number, end: number];
}

const MAX_HEADER_BYTES = 10_000_000;

/** A file of named weights, read one at a time so that it is never in memory as a whole. */
export class Safetensors {
  readonly #path: string;
  readonly #entries: Record<string, Entry>;
  readonly #dataStart: number;

  constructor(path: string) {
    this.#path = path;
    const length = Number(this.#bytes(0, 8).readBigUInt64LE());
    if (length > MAX_HEADER_BYTES) throw new Error('its weights are not in the safetensors format');
    this.#entries = JSON.parse(this.#bytes(8, length).toString());
    this.#dataStart = 8 + length;
  }

  get names(): string[] {
    return Object.keys(this.#entries).filter((name) => name !== '__metadata__');
  }

  shape(name: string): number[] {
    return this.#entry(name).shape;
  }

  /** `count` rows from `first` on, or all of them. */
  read(name: string, first = 0, count?: number): Float32Array {
    const { dtype, shape, data_offsets } = this.#entry(name);
    if (dtype !== 'F32') throw new Error(`its weights are ${dtype}, not F32`);
    const [[start, end], [rows = 1]] = [data_offsets, shape];
    const rowBytes = (end - start) / rows;
    const bytes = this.#bytes(this.#dataStart + start + first * rowBytes, (count ?? rows) * rowBytes);
    return new Float32Array(bytes.buffer);
  }

  #entry(name: string): Entry {
    const entry = this.#entries[name];
    if (!entry) throw new Error(`it has no weights named "${name}"`);
    return entry;
  }

  #bytes(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length);
    const file = openSync(this.#path, 'r');
    try {
      if (readSync(file, bytes, 0, length, position) < length) throw new Error('its weights are cut short');
    } finally {
      closeSync(file);
    }
    return bytes;
  }
}
