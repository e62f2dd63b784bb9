import type { Cli } from './context.ts';

export function addTeam(_cli: Cli): void {}
