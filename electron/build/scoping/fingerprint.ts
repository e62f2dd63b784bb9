import { createHash } from 'node:crypto';
import { EMBEDDING_MODEL } from '../../../graph/engines/embedder/model.ts';
import { drills } from './drills.ts';
import { readLessons } from './lessons.ts';
import { catalogueEntries } from './titles.ts';

/** Networks with another fingerprint were fitted on other data. */
export function fingerprint(): string {
  return createHash('sha256')
    .update(JSON.stringify([EMBEDDING_MODEL.id, catalogueEntries(), readLessons(), drills()]))
    .digest('hex');
}
