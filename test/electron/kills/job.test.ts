import { expect, test } from 'vitest';
import { expectToSurvive, killsOr, SEED } from '../../support/kills.ts';
import { jobIn } from './job.ts';

const KILLS = killsOr(20);

test(
  `${KILLS} kills (seed ${SEED}) lose nothing, double nothing and change no number`,
  { timeout: (KILLS + 5) * 30_000 },
  async () => {
    const { lines, amounts } = await expectToSurvive(jobIn, KILLS);
    expect(lines.filter(({ basis }) => basis === 'history').length).toBeGreaterThan(30);
    expect(amounts).toEqual([expect.any(Number), 100_000]);
  },
);
