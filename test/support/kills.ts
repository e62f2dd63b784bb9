import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { randomLcg } from 'd3-random';
import { expect, onTestFinished } from 'vitest';
import { tempDir } from './app.ts';
import { openWindow } from './window.ts';

export const SEED = Number(process.env.KILLS_SEED ?? 1);

/** `KILLS` in the environment asks for a longer run. */
export const killsOr = (usual: number) => Number(process.env.KILLS ?? usual);

function killGroup(child) {
  if (child.exitCode === null && child.signalCode === null)
    process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
}

async function launch(dir) {
  const window = await openWindow(dir);
  const child = window.app.process();
  const exited = once(child, 'exit');
  // Playwright gives the app a process group of its own, so its helpers die with it, as in a power cut.
  const kill = () => (killGroup(child), exited);
  onTestFinished(kill);
  // The page may load before the databases are made, and a kill then would leave none to check.
  await window.call('workspace.status');
  return { ...window, kill };
}

/** Moments are counted in changes to the workspace's files, where a kill matters and the machine's load does not. */
export async function watching(dir, onChange, work) {
  let changes = 0;
  const watchers = ['', 'backups', 'recordings/.takes'].map((folder) => {
    mkdirSync(join(dir, folder), { recursive: true });
    return watch(
      join(dir, folder),
      (_, name) => /\.(db|pdf|webm|precedent)/.test(name) && onChange(++changes),
    );
  });
  await work().finally(() => watchers.forEach((watcher) => watcher.close()));
  return changes;
}

/** Checks a copy, so that the app has to do its own recovery. */
export function expectWhole(dir) {
  const copy = tempDir();
  for (const name of readdirSync(dir).filter((name) => /\.db(-wal)?$/.test(name)))
    copyFileSync(join(dir, name), join(copy, name));
  for (const name of ['workspace.db', 'checkpoints.db']) {
    const db = new Sqlite(join(copy, name), { fileMustExist: true });
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(db.pragma('foreign_key_check')).toEqual([]);
    db.close();
  }
  rmSync(copy, { recursive: true });
}

async function undisturbed(jobIn) {
  const dir = tempDir();
  const [job, window, changes] = [jobIn(dir), await launch(dir), {}];
  for (const [name, phase] of Object.entries(job.phases))
    changes[name] = await watching(
      dir,
      () => {},
      () => phase(window),
    );
  const outcome = await job.outcome(window);
  await window.kill();
  return { changes, outcome };
}

/** Gives true if the kill came before the phase was over. Otherwise it comes just after. */
async function killDuring(phase, window, dir, moment) {
  let killed;
  const killAtMoment = (change) => change >= moment && (killed ??= window.kill());
  const cutShort = await watching(dir, killAtMoment, () => phase(window)).then(
    () => false,
    (error) =>
      killed && /closed|destroyed|crashed/i.test(`${error} ${error.cause}`) ? true : Promise.reject(error),
  );
  await (killed ?? window.kill());
  return cutShort;
}

/**
 * Kills the real app in each phase of a job. After a kill a phase is simply run again: it checks that all that the app
 * had confirmed is still there, and then does what a person would do to carry on. Gives the outcome that every job had.
 */
export async function expectToSurvive(jobIn, total: number) {
  const expected = await undisturbed(jobIn);
  const random = randomLcg(SEED);
  const cutShort = {};

  for (let kills = 0; kills < total;) {
    const dir = tempDir();
    const job = jobIn(dir);
    let window = await launch(dir);
    for (const [name, phase] of Object.entries(job.phases)) {
      // One time in five, the recovery from a kill is killed too.
      for (let times = random() < 0.2 ? 2 : 1; times > 0 && kills < total; times--, kills++) {
        const moment = Math.ceil(random() * expected.changes[name]);
        if (await killDuring(phase, window, dir, moment)) cutShort[name] = (cutShort[name] ?? 0) + 1;
        expectWhole(dir);
        window = await launch(dir);
      }
      await phase(window);
    }
    expect(await job.outcome(window)).toEqual(expected.outcome);
    await window.kill();
  }

  console.log('Kills that cut a phase short:', cutShort);
  expect(Object.values(cutShort).reduce((sum, count) => sum + count, 0)).toBeGreaterThan(total / 3);
  return expected.outcome;
}

/** Only waits: the window continues a killed run by itself. */
export async function atRest(call, id?: string) {
  id ??= (await call('runs.list')).find(({ deal }) => !deal.changes).id;
  // Not `expect.poll`, which would keep asking a killed app until its time ran out.
  while ((await call('runs.wait', { id })).status === 'running') await sleep(50);
  return call('runs.get', { id });
}
