import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { makeWhole } from '../../storage/whole-file.ts';

/** How one engine is set up on this laptop. It is read at each use, since the window and the command line share it. */
export class SetupFile<T> {
  readonly #path: string;
  readonly #schema: z.ZodType<T>;

  constructor(path: string, schema: z.ZodType<T>) {
    this.#path = path;
    this.#schema = schema;
  }

  /** A damaged file reads as none, so that the engine asks to be set up again. */
  read(): T | null {
    if (!existsSync(this.#path)) return null;
    const text = readFileSync(this.#path, 'utf8');
    try {
      return this.#schema.parse(JSON.parse(text));
    } catch {
      return null;
    }
  }

  async write(value: T | null): Promise<void> {
    if (value === null) return rmSync(this.#path, { force: true });
    mkdirSync(dirname(this.#path), { recursive: true });
    await makeWhole(this.#path, (draft) => writeFile(draft, JSON.stringify(value, null, 2), { mode: 0o600 }));
  }
}
