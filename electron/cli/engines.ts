import type { Cli } from './context.ts';

export function addEngines(_cli: Cli): void {}
