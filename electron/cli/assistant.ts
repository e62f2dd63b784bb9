import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { UserError } from '../../graph/domain/errors.ts';
import { languageSchema, type Language } from '../../graph/domain/text/language.ts';
import { localised } from '../../graph/domain/text/say.ts';
import type { Cli } from './context.ts';
import { oneOf } from './values.ts';

export function addPrompt(cli: Cli): void {
  cli
    .command('prompt <files...>', 'print the text to paste into your own chat assistant')
    .option('--mask', 'replace names, addresses and phone numbers; --answer puts them back')
    .option('--hide <names>', 'mask these words too, separated by commas', (names) => names.split(','))
    .addOption(oneOf('--language <code>', "the scope's language (default: the text's)", languageSchema))
    .action(async (paths: string[], options: { mask?: boolean; hide?: string[]; language?: Language }) => {
      const { call, files } = cli.app();
      const { prompt, names, notes } = await call('assistant.promptForFiles', {
        ...options,
        files: paths.map((path) => files.grant(path, 'read')),
      });
      await cli.print({ prompt, names }, () => prompt);
      for (const note of notes) cli.note(note.en);
      cli.note('The prompt holds the whole brief, and nothing of your rates or history.');
      cli.note(
        options.mask
          ? `Masked: ${names.join(', ') || 'no name was found'}`
          : 'To mask its names, add --mask.',
      );
      cli.note('Save the reply as a text file, then run: estimate FILE… --answer REPLY');
    });
}

export async function readAnswer(path: string): Promise<string> {
  // Its tables are a megabyte, which every other command would load too.
  const { decodeText } = await import('../../graph/storage/decode-text.ts');
  const text = decodeText(await readFile(path));
  if (text === null) throw new UserError(localised('assistant.notText', { name: basename(path) }));
  return text;
}
