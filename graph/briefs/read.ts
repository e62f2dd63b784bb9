import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Brief } from '../domain/text/brief.ts';
import type { Localised } from '../domain/text/language.ts';
import { fileParts, pastedParts, readerFor } from './files.ts';
import { MAX_CHARACTERS, MAX_FILE_MB, refusals } from './text/refusals.ts';

/** The files in their order, then the pasted text, as one transcript. */
export async function readBrief(paths: string[], pasted: string): Promise<Brief> {
  const notes: Localised[] = [];
  const parts: string[] = [];
  // A mail comes again in every reply that quotes it, and counts where it first stood.
  const add = (more: string[]): number => parts.push(...more.filter((part) => part && !parts.includes(part)));
  for (const path of new Set(paths)) {
    const name = basename(path);
    // A long recording is refused for its kind, not for its size.
    readerFor(name);
    if ((await stat(path)).size > MAX_FILE_MB * 2 ** 20) throw refusals.largeFile(name);
    add(await fileParts(name, await readFile(path), notes));
  }
  add(await pastedParts(pasted, notes));

  const text = parts.join('\n');
  if (!text) throw refusals.nothing();
  if (text.length > MAX_CHARACTERS) throw refusals.longText();
  return { text, notes };
}
