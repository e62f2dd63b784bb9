import { expect, test } from 'vitest';
import { loadSentenceModel } from '../../graph/engines/embedder/sentence-model.ts';
import contracts from '../fixtures/change-requests.json' with { type: 'json' };
import { modelIsMissing, nodeHost } from '../support/host.ts';
import { scoreRequests } from '../support/requests.ts';

test.skipIf(modelIsMissing)(
  'agreed work in other words is asked about, and no new work is given away',
  async () => {
    const outcomes = await scoreRequests(
      contracts.heldOut,
      await loadSentenceModel(nodeHost.embeddingModelDir),
    );
    expect(
      Object.keys(outcomes).filter((outcome) => /^same: new|^(?!same).*: covered/.test(outcome)),
    ).toEqual([]);
    expect(outcomes['new: new']).toBeGreaterThanOrEqual(10);
  },
);
