import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadTokenizer } from '../../graph/engines/embedder/tokenizer.ts';
import { modelIsMissing, nodeHost } from '../support/host.ts';

test.skipIf(modelIsMissing)("the tokens are those of the library's own tokenizer, for any text", async () => {
  const dir = nodeHost.embeddingModelDir;
  const json = (name) => JSON.parse(readFileSync(join(dir, name), 'utf8'));
  const file = json('tokenizer.json');
  const [ours, theirs] = [await loadTokenizer(dir), new Tokenizer(file, json('tokenizer_config.json'))];
  const pieces = file.model.vocab.map(([piece]) => piece);
  const part = fc.oneof(
    fc.nat(pieces.length - 1).map((id) => pieces[id]),
    fc.constantFrom(' ', '<s>', '<mask>', '＜unk＞', '＜mask＞', 'internationalisation'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const meetings = ['meeting-en.vtt', 'meeting-es.txt'].map((name): [string] => [
    readFileSync(join(nodeHost.resourcesDir, 'sample', name), 'utf8'),
  ]);
  const longest: [string] = [pieces.filter((piece) => piece.length >= 16).join(' ')];
  fc.assert(
    fc.property(
      fc.array(part).map((parts) => parts.join('')),
      (text) => void expect(ours.encode(text)).toEqual(theirs.encode(text)),
    ),
    { seed: 1, numRuns: 1000, examples: [...meetings, longest] },
  );
});
