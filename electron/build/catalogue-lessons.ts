import { createHash } from 'node:crypto';
import { EMBEDDING_MODEL } from '../../graph/engines/embedder/model.ts';
import { ALL_FEATURES } from '../../graph/workflow/agents/structure/built-in/trades.ts';
import phrasings from '../../resources/catalogue/phrasings.json' with { type: 'json' };

const byFeature: Partial<Record<string, string[]>> = phrasings.features;

/** What the catalogue's weights are fitted on. A label is an index into `ALL_FEATURES`, and the one past it is "none". */
export const lessons = [
  ...ALL_FEATURES.map(({ name }) => [name.en, name.es, ...(byFeature[name.en] ?? [])]),
  phrasings.none,
].flatMap((texts, label) => texts.map((text) => ({ text, label })));

/** Weights with another fingerprint are stale. */
export const fingerprint = createHash('sha256')
  .update(JSON.stringify([EMBEDDING_MODEL.files['model.onnx'].sha256, lessons]))
  .digest('hex');
