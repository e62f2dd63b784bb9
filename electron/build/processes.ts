import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..', '..');

export type CommandLine = [program: string, ...args: string[]];

/** Ends this process, with the same code, if the command fails. */
export function run([program, ...args]: CommandLine, options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (error) console.error(`${program} could not start: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** A step of set-up prints to standard error, which leaves standard output to the command line's results. */
export function runStep(command: CommandLine): void {
  run(command, { stdio: ['ignore', 2, 2], cwd: root });
}

/** The command's standard output, or null if it is missing or fails. */
export function outputOf([program, ...args]: CommandLine): string | null {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', cwd: root });
  return status === 0 ? stdout : null;
}
