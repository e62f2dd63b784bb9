import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runStep } from './processes.ts';

const SOURCE_FOLDERS = ['electron', 'graph', 'renderer', 'resources'];
const SOURCE_FILES = ['electron.vite.config.ts', 'package-lock.json'];
const STAMP = join(root, 'out', 'built-from');

/** Builds only when a source file has changed since the last build. */
export function ensureBundle(): void {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  const hash = createHash('sha256');
  for (const file of [...SOURCE_FILES, ...files])
    hash.update(`${file} ${statSync(join(root, file)).mtimeMs}\n`);
  const sources = hash.digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;
  console.error('Building…');
  runStep([
    process.execPath,
    'node_modules/electron-vite/bin/electron-vite.js',
    'build',
    '--logLevel',
    'warn',
  ]);
  writeFileSync(STAMP, sources);
}
