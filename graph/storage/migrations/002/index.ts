import type { Database } from '../../database.ts';
import { addEstimateWords } from './estimate-words.ts';
import { migrateEstimates } from './estimates.ts';
import { toLedger } from './ledger.ts';
import { addLibrary } from './library.ts';
import { updateQuoting } from './quoting.ts';
import { addSavedScopes } from './saved-scopes.ts';

const PARTS: ((db: Database, dir: string) => void)[] = [
  toLedger,
  addSavedScopes,
  addLibrary,
  addEstimateWords,
  migrateEstimates,
  updateQuoting,
];

export function toFormat2(db: Database, dir: string): void {
  for (const migrate of PARTS) migrate(db, dir);
}
