import type { Cli } from './context.ts';

export function addExport(_cli: Cli): void {}

/** Writes an ended estimate's proposal as a PDF. */
export async function exportPdf(_cli: Cli, _id: string, _path: string): Promise<void> {}
