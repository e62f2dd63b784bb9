// The project's one JavaScript program: it runs before anything that reads TypeScript is installed.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import process from 'node:process';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // Standard output belongs to the command that was asked for.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --global=false --loglevel=error', {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
}

(await import('tsx/esm/api')).register();
await import('./tasks.ts');
