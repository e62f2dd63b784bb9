import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { openPlainApp, tempDir } from '../../support/app.ts';
import { spawnCli } from '../../support/electron.ts';
import { expectWhole, killsOr, SEED, watching } from '../../support/kills.ts';

const KILLS = killsOr(4);
const FIXTURES = join(import.meta.dirname, '../../fixtures/workspaces/format-1');

/** Opens a workspace of format 1 on the command line, and kills that at the given change to its files. */
async function upgrade(moment: number) {
  const dataDir = tempDir();
  for (const name of ['workspace.db', 'checkpoints.db'])
    writeFileSync(join(dataDir, name), gunzipSync(readFileSync(join(FIXTURES, `${name}.gz`))));
  let child;
  const changes = await watching(
    dataDir,
    (change) => change >= moment && child.kill('SIGKILL'),
    () => once((child = spawnCli(['list', '--data', dataDir])), 'exit'),
  );
  expectWhole(dataDir);

  const { call, close } = openPlainApp({ dataDir });
  const estimates = [];
  for (const { id } of await call('runs.list')) {
    const { status, scope, expectedHours, proposal } = await call('runs.get', { id });
    estimates.push({
      id,
      status,
      scope,
      expectedHours,
      proposal,
      sent: await call('revisions.list', { id }),
    });
  }
  const tasks = await call('history.tasks', { ids: [...(await call('history.find', {})).ids] });
  const { backups } = await call('backups.list');
  await close();
  const canGoBack = backups.some(({ reason }) => reason === 'before-upgrade');
  return { changes, killed: child.signalCode === 'SIGKILL', outcome: { estimates, tasks, canGoBack } };
}

test(
  `${KILLS} kills (seed ${SEED}) in an upgrade leave a workspace that opens whole`,
  { timeout: KILLS * 60_000 },
  async () => {
    const expected = await upgrade(Infinity);
    expect(expected.outcome).toMatchObject({ tasks: { length: 100 }, canGoBack: true });
    const random = randomLcg(SEED);
    // A kill that comes after the command has ended does not count.
    for (let kills = 0; kills < KILLS;) {
      const { killed, outcome } = await upgrade(Math.ceil(random() * expected.changes));
      expect(outcome).toEqual(expected.outcome);
      kills += Number(killed);
    }
  },
);
