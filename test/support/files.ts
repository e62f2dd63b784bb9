import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** The bytes of every file under a folder, by relative path. */
export function filesIn(dir: string) {
  const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(dir, path), readFileSync(path)]));
}

/** The files whose raw bytes hold the text, in whatever page, log or cache. */
export function filesHolding(dir: string, text: string) {
  return Object.entries(filesIn(dir))
    .filter(([, bytes]) => bytes.includes(text) || bytes.includes(text, 0, 'utf16le'))
    .map(([name]) => name);
}
