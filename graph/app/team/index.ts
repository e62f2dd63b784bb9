import type { teamCommands } from '../../contract/team.ts';
import { UserError } from '../../domain/errors.ts';
import { localised } from '../../domain/text/say.ts';
import { LazyWorker } from '../../workers/lazy-worker.ts';
import type { Core, Feature } from '../core.ts';
import type { Runs } from '../runs/index.ts';
import { exchangeHandlers } from './exchange.ts';
import { checkFolder, readTeamSettings, teamFile } from './laptop.ts';
import { Syncer } from './syncer.ts';
import type { TeamWorker } from '../../team/team.worker.ts';
import workerPath from '../../team/team.worker.ts?modulePath';

export function openTeam(core: Core, runs: Runs): Feature<typeof teamCommands> {
  const worker = new LazyWorker<TeamWorker>(workerPath);
  const syncer = new Syncer(core, worker);
  const settings = teamFile(core);

  function refuseSample(): void {
    if (core.sample) throw new UserError(localised('team.errors.sample'));
  }

  return {
    handlers: {
      ...exchangeHandlers(core, runs, worker),
      'team.status': () => syncer.status(),
      'team.configure': async ({ folder: chosen, ...change }) => {
        refuseSample();
        const folder = chosen && core.files.pathOf(chosen, 'folder');
        if (folder) await checkFolder(core, folder);
        const given = Object.entries({ ...change, folder }).filter(([, value]) => value !== undefined);
        await settings.update(() => ({ ...readTeamSettings(core), ...Object.fromEntries(given) }));
        core.events.emit('team.changed', undefined);
        syncer.lookSoon();
      },
      'team.sync': async () => {
        refuseSample();
        if (!readTeamSettings(core).folder) {
          throw new UserError(localised('team.errors.noFolder'));
        }
        await syncer.sync();
        return syncer.status();
      },
      'team.conflicts': ({ limit }) => worker.use((api) => api.conflicts(syncer.member(), limit)),
      'team.settle': (choice) => syncer.sync((api, member) => api.settle(member, choice)),
      'team.settleAll': () => syncer.sync((api, member) => api.settle(member)),
      'team.revisions': ({ limit }) => worker.use((api) => api.revisions(syncer.member(), limit)),
    },
    async close() {
      await syncer.close();
      await worker.stop();
    },
  };
}
