import type { Cli } from './context.ts';

export function addBackups(_cli: Cli): void {}
