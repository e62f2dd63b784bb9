import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import type { z } from 'zod';
import { makeWhole } from './whole-file.ts';

/** A small record beside the databases. It is read at each use, since the window and the command line share it. */
export class JsonFile<T> {
  readonly #path: string;
  readonly #schema: z.ZodType<T>;
  readonly #inTurn = pLimit(1);

  constructor(path: string, schema: z.ZodType<T>) {
    this.#path = path;
    this.#schema = schema;
  }

  /** A damaged file reads as none. */
  read(): T | null {
    if (!existsSync(this.#path)) return null;
    const text = readFileSync(this.#path, 'utf8');
    try {
      return this.#schema.parse(JSON.parse(text));
    } catch {
      return null;
    }
  }

  /** Changes are made in turn, so that none overwrites another. */
  update(change: (value: T | null) => T): Promise<void> {
    return this.#inTurn(() => this.write(change(this.read())));
  }

  async write(value: T | null): Promise<void> {
    if (value === null) return rmSync(this.#path, { force: true });
    mkdirSync(dirname(this.#path), { recursive: true });
    await makeWhole(this.#path, (draft) => writeFile(draft, JSON.stringify(value, null, 2), { mode: 0o600 }));
  }
}
