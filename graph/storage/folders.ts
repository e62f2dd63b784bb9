import { existsSync, readdirSync } from 'node:fs';

/** None, for a folder that is not there. */
export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
