import { readFile } from 'node:fs/promises';

export interface Briefs {
  /** The files and the pasted text as one transcript. */
  read(paths: string[], pasted: string): Promise<string>;
  close(): Promise<void>;
}

export function openBriefs(): Briefs {
  return {
    read: async (paths, pasted) =>
      [...(await Promise.all(paths.map((p) => readFile(p, 'utf8')))), pasted].join('\n'),
    close: async () => {},
  };
}
