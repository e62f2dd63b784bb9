import type { Command, Handlers } from '../contract/command.ts';
import type { commands } from '../contract/index.ts';
import { openDatabases } from '../storage/open.ts';
import { openAccuracy } from './estimation/index.ts';
import { openActuals } from './actuals.ts';
import { openBriefs } from './briefs.ts';
import { contractHandlers } from './contracts/index.ts';
import { pipelineHandlers } from './contracts/pipeline.ts';
import { pricingHandlers } from './contracts/pricing.ts';
import type { Core, Feature } from './core.ts';
import { openEngines } from './engines/index.ts';
import { openHistory } from './history/index.ts';
import { openProposals } from './proposals/index.ts';
import { openRecordings } from './recordings/index.ts';
import { openRuns } from './runs/index.ts';
import { fillSample, isUnfilled } from './sample.ts';
import { openScoper } from './scoper.ts';
import { openSettings } from './settings.ts';
import { openTeam } from './team/index.ts';

type WorkspaceCommands = Omit<typeof commands, `${'workspace' | 'files' | 'backups'}.${string}`>;

export interface Workspace {
  core: Core;
  handlers: Handlers<WorkspaceCommands>;
  close(): Promise<void>;
}

/** The one place where the product's parts are wired together. */
export async function openWorkspace(base: Omit<Core, 'db' | 'checkpoints'>): Promise<Workspace> {
  const core = { ...base, ...(await openDatabases(base.dir, { sample: base.sample })) };
  const settings = openSettings(core);
  const briefs = openBriefs();
  const accuracy = openAccuracy(core);
  const history = openHistory(core, accuracy);
  const engines = openEngines(core);
  const scoper = openScoper(accuracy.embedder);
  const recordings = openRecordings(core, briefs);
  const runs = openRuns(core, {
    recordings,
    readRecording: recordings.examine,
    ports: { evidence: accuracy.evidence, scoper, languageModel: engines.languageModel },
    prepare: accuracy.prepare,
    readBrief(paths, pasted) {
      accuracy.wakeModel();
      accuracy.wakeHistory();
      return briefs.read(paths, pasted);
    },
    languageOf: briefs.languageOf,
    refuseForeign: briefs.refuseForeign,
    readTaskList: history.readTaskList,
  });
  const proposals = openProposals(core, runs, accuracy.embedder, engines.languageModel);
  const team = openTeam(core, runs);

  const closingOrder: Pick<Feature<Record<string, Command>>, 'close'>[] = [
    team,
    runs,
    recordings,
    scoper,
    proposals,
    engines,
    history,
    accuracy,
    briefs,
  ];
  if (core.sample && isUnfilled(core)) {
    // Whoever opens a new sample is about to estimate its meeting.
    accuracy.wakeModel();
    await fillSample(core, history.importFile);
  }
  return {
    core,
    handlers: {
      ...settings.handlers,
      ...accuracy.handlers,
      ...history.handlers,
      ...engines.handlers,
      ...runs.handlers,
      ...recordings.handlers,
      ...pricingHandlers(runs),
      ...proposals.handlers,
      ...pipelineHandlers(core, runs, briefs.languageOf),
      ...contractHandlers(core, runs, proposals),
      ...openActuals(core, runs, history).handlers,
      ...team.handlers,
    },
    async close() {
      for (const feature of closingOrder) await feature.close?.();
      core.db.close();
      core.checkpoints.close();
    },
  };
}
