import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { RECOMMENDED_MODEL } from '../../graph/engines/laptop/recommended.ts';
import { openEnginesAlone } from '../support/engines.ts';
import { nodeHost } from '../support/host.ts';
import { writeGguf } from '../support/models/gguf.ts';
import { blankModel, RECOMMENDED_SHAPE } from '../support/models/shapes.ts';

// The tests' Node is Electron's, so the model's process has the allocator of a utility process.
test("a model of the recommended one's shape and quantisation answers, with its whole context", async () => {
  const reports: unknown[] = [];
  const { core, model } = await openEnginesAlone({
    fork: (path) => nodeHost.fork(path).on('message', (report) => reports.push(report)),
  });
  const dir = join(core.dataDir, 'engines');
  mkdirSync(dir);
  await writeGguf(join(dir, `${RECOMMENDED_MODEL.name}.gguf`), blankModel(RECOMMENDED_SHAPE));

  const request = { role: 'agent', name: 'ok', instructions: 'Agree.', input: 'Ok?' } as const;
  const { answer } = await model('laptop').ask({ ...request, schema: z.literal('yes') });
  expect(answer).toBe('yes');
  expect(reports).toContainEqual({ result: expect.objectContaining({ contextTokens: 12_288 }) });
});
