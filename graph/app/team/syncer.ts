import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Remote } from 'comlink';
import pLimit from 'p-limit';
import type { TeamStatus, Waiting } from '../../domain/team/status.ts';
import { readGuesses } from '../../history/ledger/guesses.ts';
import { historyVersion } from '../../history/task-store.ts';
import {
  countConflicts,
  kindsSince,
  lastArrival,
  latestArrivals,
  revisedByColleagues,
  revisionsHead,
} from '../../team/activity.ts';
import type { LazyWorker } from '../../workers/lazy-worker.ts';
import type { Core } from '../core.ts';
import { problemOf } from '../problems.ts';
import { authorOf, readTeamSettings } from './laptop.ts';
import type { TeamWorker, Terms } from '../../team/team.worker.ts';

/** Cloud and network drives do not report changes reliably, so the folder is looked at instead of watched. */
const LOOK_MS = 5000;
/** A full disk or a file that is only in the cloud can come right with no visible change. */
const RETRY_MS = 5 * 60_000;
/** How long closing waits for a drive that does not answer. */
const CLOSING_MS = 3000;

const NOTHING: Waiting = { outgoing: 0, incoming: [], problem: null };

/** Decides when to sync, one job at a time, and tells the rest of the app what came of it. */
export class Syncer {
  readonly #core: Core;
  readonly #worker: LazyWorker<TeamWorker>;
  readonly #inTurn = pLimit(1);
  #timer: NodeJS.Timeout | undefined;
  #last: { sight: string; at: number } | undefined;
  #announced: number;
  #settingsChanges = 0;
  #waiting = NOTHING;
  #syncing = false;
  #closed = false;

  constructor(core: Core, worker: LazyWorker<TeamWorker>) {
    this.#core = core;
    this.#worker = worker;
    this.#announced = lastArrival(core.db);
    core.events.on('settings.changed', () => this.#settingsChanges++);
    core.events.on('library.changed', () => this.#settingsChanges++);
    this.lookSoon(LOOK_MS / 5);
  }

  member(): Terms {
    const { shareRateCards } = readTeamSettings(this.#core);
    return { database: this.#core.db.name, author: authorOf(this.#core), shareRateCards };
  }

  status(): TeamStatus {
    const { db, sample } = this.#core;
    const settings = readTeamSettings(this.#core);
    const author = authorOf(this.#core);
    return {
      ...settings,
      ...(settings.folder ? this.#waiting : NOTHING),
      available: !sample,
      author,
      syncing: this.#syncing,
      conflicts: countConflicts({ ...settings, db, author }),
      guesses: readGuesses(db),
      arrivals: latestArrivals(db),
    };
  }

  /** Does `first`, if given, in the same turn. */
  sync(first?: (api: Remote<TeamWorker>, member: Terms) => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#closed) return;
      const { folder } = readTeamSettings(this.#core);
      const member = this.member();
      const version = historyVersion(this.#core.db);
      this.#setSyncing(true);
      try {
        if (first) await this.#worker.use((api) => first(api, member));
        if (folder) this.#waiting = await this.#worker.use((api) => api.sync(member, folder));
      } finally {
        if (!this.#closed) this.#announce(version, first !== undefined);
      }
    });
  }

  /** Only the window syncs by itself. */
  lookSoon(delay = 0): void {
    clearTimeout(this.#timer);
    if (this.#closed || this.#core.sample || this.#core.host.mode !== 'window') return;
    this.#timer = setTimeout(() => void this.#look().finally(() => this.lookSoon(LOOK_MS)), delay).unref();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    if (!this.#syncing) return;
    const halted = this.#worker.use((api) => api.halt()).then(() => this.#inTurn(() => {}));
    await Promise.race([halted, sleep(CLOSING_MS, undefined, { ref: false })]);
  }

  /** Costs one listing and a few small reads. The worker starts only if they show something new. */
  async #look(): Promise<void> {
    try {
      const settings = readTeamSettings(this.#core);
      if (!settings.folder) return;
      const { incoming, problem } = this.#waiting;
      const sight = JSON.stringify([settings, this.#ledgerHead(), await glanceAt(settings.folder, incoming)]);
      const stuck = problem !== null || incoming.some(({ reason }) => reason === 'incomplete');
      if (sight === this.#last?.sight && !(stuck && Date.now() - this.#last.at > RETRY_MS)) return;
      this.#last = { sight, at: Date.now() };
      await this.sync();
    } catch (error) {
      if (this.#closed) return;
      this.#waiting = { ...this.#waiting, problem: problemOf(error) };
      this.#core.events.emit('team.changed', undefined);
    }
  }

  /** Differs once there may be something to send. Every change is in the ledger already, so nothing is compared. */
  #ledgerHead(): unknown {
    const { db } = this.#core;
    return [historyVersion(db), revisionsHead(db), this.#settingsChanges];
  }

  #announce(version: number, settled: boolean): void {
    const { db, events } = this.#core;
    // The command line may have synced meanwhile, and it cannot tell this window.
    const arrived = kindsSince(db, this.#announced);
    this.#announced = lastArrival(db);
    if (arrived.size > 0 || version !== historyVersion(db)) events.emit('history.changed', undefined);
    if (arrived.has('rateCard') || arrived.has('referenceSize') || settled)
      events.emit('settings.changed', undefined);
    if (arrived.has('block') || arrived.has('wordTemplate') || settled)
      events.emit('library.changed', undefined);
    if (arrived.has('revision'))
      for (const estimateId of revisedByColleagues(db)) events.emit('revisions.changed', { estimateId });
    this.#setSyncing(false);
  }

  #setSyncing(syncing: boolean): void {
    this.#syncing = syncing;
    this.#core.events.emit('team.changed', undefined);
  }
}

/** Differs when a file comes or goes, or when one that was held back is written to. */
async function glanceAt(folder: string, held: Waiting['incoming']): Promise<unknown> {
  const changedAt = ({ name }: { name: string }): Promise<unknown> =>
    stat(join(folder, name)).then(({ size, ctimeMs }) => [size, ctimeMs], String);
  return Promise.all([readdir(folder).catch(String), ...held.map(changedAt)]);
}
