import type { runCommands } from '../../contract/runs.ts';
import { UserError } from '../../domain/errors.ts';
import { emptyReview } from '../../domain/review.ts';
import type { Run } from '../../domain/run.ts';
import {
  EstimateStore,
  type EstimateParts,
  type EstimateRow,
  type NewEstimate,
} from '../../storage/estimate-store.ts';
import { readSettings } from '../../storage/settings-store.ts';
import { readStepDetail, readSteps } from '../../storage/step-store.ts';
import type { Ports } from '../../workflow/ports.ts';
import type { State } from '../../workflow/state.ts';
import type { Core, Feature } from '../core.ts';
import { problemOf } from '../problems.ts';
import { Driver } from './driver.ts';
import { at, gateHandlers } from './gates.ts';
import { saveEdit } from './save.ts';
import { defaultName, languageOf, readSource, type Readers } from './source.ts';
import type { RestingStatus } from './threads.ts';

/** All that is needed to stand an estimate at the same step elsewhere. */
export interface PackedRun {
  estimate: NewEstimate;
  status: RestingStatus;
  parts: EstimateParts;
  state: State;
}

export interface Runs extends Feature<typeof runCommands> {
  get(id: string): Promise<Run>;
  pack(id: string): Promise<PackedRun>;
  /** Its id must be new to this workspace. */
  unpack(packed: PackedRun): Promise<void>;
}

export function openRuns(core: Core, { ports, ...readers }: { ports: Ports } & Readers): Runs {
  const store = new EstimateStore(core.db);
  const driver = new Driver(core, store, ports);
  const stopped = (row: EstimateRow): boolean => at('failed', 'cancelled')(row) || driver.isOrphan(row);

  async function pack(id: string): Promise<PackedRun> {
    const { name, client, outcome, language, engine, status } = driver.row(id);
    const { state } = await (await driver.threads()).read(id);
    if (!state || status === 'running' || status === 'failed' || status === 'cancelled') {
      throw new UserError({
        en: 'An estimate can be copied only at a gate or when it is finished. Let it run on first.',
        es: 'Una estimación solo se puede copiar en una revisión o cuando ha terminado. Deja que avance primero.',
      });
    }
    const part = <Name extends keyof EstimateParts>(name: Name): EstimateParts[Name] => store.part(id, name);
    const edits = {
      scope: part('scope'),
      review: part('review'),
      pricing: part('pricing'),
      proposal: part('proposal'),
    };
    const estimate = { id, name, client, outcome, language, engine };
    return { estimate, status, parts: { source: state.source, ...edits }, state };
  }

  async function unpack({ estimate, status, parts, state }: PackedRun): Promise<void> {
    await store.add(estimate, parts);
    driver.launch(estimate.id, () => ({ place: status, state }));
    await driver.wait(estimate.id);
  }

  if (core.host.mode === 'window') {
    for (const id of store.idsWith('running')) driver.move(id, stopped, () => 'continue').catch(problemOf);
  }

  return {
    get: (id) => driver.get(id),
    pack,
    unpack,
    close: () => driver.close(),
    handlers: {
      ...gateHandlers(driver),
      'runs.list': () => store.list(),
      'runs.get': ({ id }) => driver.get(id),
      'runs.wait': ({ id }) => driver.wait(id).then(() => driver.get(id)),
      'runs.save': (edit) => saveEdit(edit, driver, store),
      'runs.start': async ({ name, client, text, files, engine }) => {
        const paths = files.map((file) => core.files.pathOf(file, 'read'));
        const source = await readSource(paths, text, readers);
        const settings = readSettings(core.db);
        const id = crypto.randomUUID();
        await store.add(
          {
            id,
            name: name.trim() || defaultName(paths, text),
            client,
            outcome: 'open',
            language: languageOf(source),
            engine: engine ?? settings.engine.chosen,
          },
          { source, scope: null, review: emptyReview, pricing: settings.pricing, proposal: null },
        );
        driver.launch(id, () => ({ start: source }));
        return { id };
      },
      'runs.retry': ({ id, engine }) => driver.move(id, stopped, () => 'continue', engine),
      'runs.cancel': ({ id }) => driver.cancel(id),
      'runs.duplicate': async ({ id, name }) => {
        const packed = await pack(id);
        const estimate = { ...packed.estimate, id: crypto.randomUUID(), name, outcome: 'open' } as const;
        await unpack({ ...packed, estimate });
        return { id: estimate.id };
      },
      'runs.delete': async ({ id }) => {
        await driver.cancel(id);
        await (await driver.threads()).delete(id);
        await store.remove(id);
        // The write-ahead logs still hold the pages as they were.
        for (const db of [core.db, core.checkpoints]) db.pragma('wal_checkpoint(TRUNCATE)');
        core.events.emit('runs.changed', { id });
      },
      'flow.shape': async () => (await driver.threads()).shape,
      'flow.steps': ({ id }) => readSteps(core.db, id),
      'flow.stepDetail': ({ id, stepId }) => readStepDetail(core.db, id, stepId),
    },
  };
}
