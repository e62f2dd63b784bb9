import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Cli } from './context.ts';

export function addBackups(cli: Cli): void {
  cli.command('backup <file>', 'back up the workspace to one file').action(async (path: string) => {
    const { call, files } = cli.app();
    await call('backups.save', { file: files.grant(path, 'write') });
    await cli.print({ file: resolve(path) }, () => `Backed up to ${resolve(path)}`);
  });

  cli.command('backups', 'list the automatic backups').action(async () => {
    const { call, files } = cli.app();
    const { backups } = await call('backups.list');
    if (backups.length === 0) cli.note('There is no automatic backup yet. Make one with: backup FILE');
    for (const { file, ...backup } of backups) {
      const path = files.pathOf(file, 'read');
      await cli.print({ file: path, ...backup }, () => path);
    }
  });

  cli
    .command('restore [file]', 'replace the workspace with a backup, and keep what it held')
    .option('--empty', 'replace it with an empty one')
    .option('--delete-sound', 'also delete the sound of the recordings that this removes')
    .action(async (path: string | undefined, { empty = false, deleteSound = false }, command: Command) => {
      if (empty === (path !== undefined)) command.error('Give either a backup file or --empty.');
      const { call, files } = cli.app();
      const result = await (path === undefined
        ? call('backups.startEmpty')
        : call('backups.restore', { file: files.grant(path, 'read') }));
      if (deleteSound) await call('recordings.dropLeftBehind');
      for (const name of await call('recordings.leftBehind'))
        cli.note(
          `The sound of ${name || 'an estimate'} is kept in case you undo this. To delete it, repeat this with --delete-sound.`,
        );
      await cli.print(result, () =>
        result.setAside
          ? `Done. The old files are in ${result.setAside}`
          : 'Done. The workspace as it was is among the automatic backups.',
      );
    });
}
