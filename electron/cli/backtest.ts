import type { Cli } from './context.ts';

export function addBacktest(_cli: Cli): void {}
