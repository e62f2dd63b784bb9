import { Option } from 'commander';
import type { OpenedEstimate } from '../../graph/contract/team.ts';
import { UserError } from '../../graph/domain/errors.ts';
import { describeGuesses } from '../../graph/domain/team/guess.ts';
import type { HeldFile, TeamStatus } from '../../graph/domain/team/status.ts';
import { localised, sayIn } from '../../graph/domain/text/say.ts';
import type { Cli } from './context.ts';

interface Options {
  folder?: string;
  name?: string;
  rateCards?: boolean;
  leave?: boolean;
}

const HELD: Record<HeldFile['reason'], string> = {
  incomplete: 'has not arrived whole, and will be tried again',
  newer: 'comes from a newer Precedent; update this one to read it',
  invalid: 'is not a valid team file, and is left alone',
};

const OPENED: Record<OpenedEstimate['result'], string> = {
  new: 'Opened as a new estimate',
  updated: 'Your estimate now has the changes in the file',
  unchanged: 'Your estimate is the same as the file',
  copy: 'Your estimate has changes that the file lacks, so the file was opened beside it',
};

export function addTeam(cli: Cli): void {
  cli
    .command('team', 'sync with the team folder, and say what came in and what is waiting')
    .option('--folder <dir>', 'share through this folder from now on')
    .option('--name <text>', 'what colleagues see beside your changes')
    .option('--rate-cards', 'share rate cards too, with their cost rates')
    .option('--no-rate-cards', 'stop sharing rate cards')
    .addOption(new Option('--leave', 'stop sharing; all that came in stays').conflicts('folder'))
    .action(async ({ folder, name, rateCards, leave }: Options) => {
      const { call, files } = cli.app();
      const started = new Date().toISOString();
      const chosen = folder === undefined ? undefined : files.grant(folder, 'folder');
      await call('team.configure', { folder: leave ? null : chosen, name, shareRateCards: rateCards });
      const status = await call(leave ? 'team.status' : 'team.sync');
      if (folder !== undefined) cli.note(localised('team.shared').en);
      await cli.print(status, () => statusText(status, started));
      if (status.problem) throw new UserError(status.problem.text);
    });

  cli
    .command('share <id> <file>', 'save an estimate as one file for a colleague')
    .action(async (id: string, path: string) => {
      const { call, files } = cli.app();
      await call('team.saveEstimate', { id, file: files.grant(path, 'write') });
      await cli.print({ id, file: path }, () => `Saved ${path}`);
    });

  cli.command('open <file>', "open a colleague's estimate file").action(async (path: string) => {
    const { call, files } = cli.app();
    const opened = await call('team.openEstimate', { file: files.grant(path, 'read') });
    await cli.print(opened, () => `${OPENED[opened.result]}: ${opened.id}`);
  });
}

function statusText(
  { folder, author, arrivals, incoming, outgoing, conflicts, guesses }: TeamStatus,
  since: string,
): string {
  if (!folder) return 'This laptop shares nothing.';
  return [
    `Sharing through ${folder} as ${author}.`,
    ...arrivals
      .filter(({ receivedAt }) => receivedAt >= since)
      .map(({ author, kind, changes }) => `From ${author}: ${kind} changes: ${changes}`),
    ...incoming.map(({ name, reason }) => `${name} ${HELD[reason]}.`),
    ...describeGuesses(guesses, sayIn('en')),
    ...(outgoing > 0 ? [`Changes waiting to go out: ${outgoing}`] : []),
    ...(conflicts > 0 ? [`Conflicts to look at in Settings > Team and backups: ${conflicts}`] : []),
  ].join('\n');
}
