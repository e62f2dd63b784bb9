import type { Cli } from './context.ts';

export function addImport(_cli: Cli): void {}
