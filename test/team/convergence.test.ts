import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { setProjectExcluded } from '../../graph/history/task-store.ts';
import { readSettings, writeSettings } from '../../graph/storage/settings-store.ts';
import { tempDir } from '../support/app.ts';
import { deliverAll, laptop, task, type Laptop } from './support.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 40);
vi.setConfig({ testTimeout: RUNS * 10_000 });

const NAMES = ['Ana', 'Luis', 'Mei'];
const who = fc.nat(NAMES.length - 1);
const key = fc.constantFrom('a', 'b', 'c');
const number = fc.integer({ min: 1, max: 4 });
const step = <Fields extends Record<string, fc.Arbitrary<unknown>>>(
  does: string,
  weight: number,
  fields?: Fields,
) => ({
  weight,
  arbitrary: fc.record({ does: fc.constant(does), who, ...fields }),
});

const steps = fc.array(
  fc.oneof(
    step('import', 3, { key, number }),
    step('undo import', 1, { key }),
    step('correct hours', 3, { key, number }),
    step('correct title', 1, { key, number }),
    step('delete', 1, { key }),
    step('drop edits', 1, { key }),
    step('leave project out', 1, { number }),
    step('set rates', 2, { key, number }),
    step('freeze', 1),
    step('settle', 1, { number }),
    step('back up', 1),
    step('restore', 1, { from: who }),
    step('sync', 8),
    step('deliver', 8, { from: who, pick: fc.nat(), share: fc.constantFrom(1, 1, 1, 0, 0.4, 0.99) }),
    step('lose a file', 1, { pick: fc.nat() }),
    step('set the clock', 1, { number }),
  ),
  { minLength: 20, maxLength: 60 },
);

async function act(team: Laptop[], backups: Buffer[], { does, who, key, number, from, pick, share }) {
  const me = team[who];
  const fileIn = ({ folder }: Laptop) => readdirSync(folder).at(pick % readdirSync(folder).length);
  if (does === 'import') me.import(task(key, number));
  if (does === 'undo import') me.undoImport(key);
  if (does === 'correct hours') me.correct(key, { hours: number * 10 });
  if (does === 'correct title') me.correct(key, { title: `Title ${number}` });
  if (does === 'delete') me.delete(key);
  if (does === 'drop edits') me.dropEdits(key);
  if (does === 'leave project out') setProjectExcluded(me.db, 'Marina', number > 1);
  if (does === 'freeze') me.freeze();
  if (does === 'sync') await me.sync();
  if (does === 'set the clock') vi.setSystemTime(Date.UTC(2026, number));
  if (does === 'back up') backups[who] = me.db.serialize();
  if (does === 'restore' && backups[from]) team[who] = laptop(me.name, me.folder, backups[from]);
  if (does === 'lose a file' && fileIn(me)) rmSync(join(me.folder, fileIn(me)));
  if (does === 'set rates') {
    const roles = [{ name: 'Developer', rate: number * 25 }];
    const others = readSettings(me.db).firm.rateCards.filter(({ name }) => name !== key);
    const rateCards = number > 1 ? [...others, { name: key, roles }] : others;
    await writeSettings(me.db, key === 'a' ? { pricing: { roles } } : { firm: { rateCards } });
  }
  if (does === 'settle') {
    for (const { kind, key, sides } of me.conflicts().slice(0, 1)) {
      await me.replica.settle(kind, key, sides[number % sides.length].file);
    }
  }
  if (does === 'deliver' && fileIn(team[from])) {
    const name = fileIn(team[from]);
    const bytes = readFileSync(join(team[from].folder, name));
    writeFileSync(join(me.folder, name), bytes.subarray(0, Math.floor(bytes.length * share)));
  }
}

test('laptops agree on everything, conflicts included, after shuffled, repeated and truncated deliveries', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2026, 0) });
  const met = { conflicts: 0, incomplete: 0 };
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const team = NAMES.map((name) => laptop(name, tempDir()));
      // What the sync service holds: every file as its writer first wrote it.
      const service = tempDir();
      const backups: Buffer[] = [];
      const upload = ({ replica }: Laptop) => {
        for (const file of replica.store.ownFiles()) {
          writeFileSync(join(service, `${file.hash}.v1.json.gz`), replica.store.bytesOf(file));
        }
      };
      for (const step of script) {
        if (step.does === 'restore') upload(team[step.who]);
        await act(team, backups, step);
        vi.setSystemTime(Date.now() + 1000);
      }
      for (const member of team) {
        met.incomplete += (await member.sync()).incoming.length;
        upload(member);
      }

      const files = readdirSync(service);
      const newcomer = laptop('Noa', tempDir());
      for (const member of [...team, newcomer]) {
        deliverAll(service, member.folder);
        expect(await member.sync()).toEqual({ outgoing: 0, incoming: [], problem: null });
        // Reading must never make a laptop write, or two of them could answer each other for ever.
        expect(readdirSync(member.folder)).toEqual(files);
      }
      for (const member of team) {
        expect(member.everything()).toEqual(newcomer.everything());
        expect(member.conflicts()).toEqual(newcomer.conflicts());
      }
      met.conflicts += newcomer.conflicts().length;
    }),
    { seed: 7, numRuns: RUNS },
  );
  vi.useRealTimers();
  expect(met.conflicts).toBeGreaterThan(10);
  expect(met.incomplete).toBeGreaterThan(10);
});

test('of changes made apart to one thing, each is either in use or visible', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(who, key, number), { minLength: 1 }), async (corrections) => {
      const team = NAMES.map((name) => laptop(name, tempDir()));
      const last = new Map<string, [string, number]>();
      for (const member of team) member.import(task('a'), task('b'), task('c'));
      for (const [who, key, hours] of corrections) {
        team[who].correct(key, { hours });
        last.set(who + key, [key, hours]);
      }
      const reader = laptop('Noa', tempDir());
      for (const member of team) {
        await member.sync();
        deliverAll(member.folder, reader.folder);
        await reader.sync();
      }
      for (const [key, hours] of last.values()) {
        const sides = reader.conflicts().find(({ subject }) => subject === `Task ${key}`)?.sides ?? [];
        expect([reader.hours()[key], ...sides.map(({ value }) => value.hours)]).toContain(hours);
      }
    }),
    { seed: 7, numRuns: 15 },
  );
});
