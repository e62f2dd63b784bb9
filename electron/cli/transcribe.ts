import { Option } from 'commander';
import type { Listening, SpeechModelStatus } from '../../graph/contract/recordings.ts';
import { clockOf } from '../../graph/domain/recording/recording.ts';
import { languageSchema, type Language } from '../../graph/domain/text/language.ts';
import type { Cli } from './context.ts';
import { oneOf } from './values.ts';

interface Options {
  download?: boolean;
  model?: string;
  language?: Language;
}

export function addTranscribe(cli: Cli): void {
  showProgress(cli);
  cli
    .command('transcribe [files...]', 'turn recordings into text, on this laptop')
    .addOption(new Option('--download', 'first download the speech model, or resume').conflicts('model'))
    .option('--model <dir>', 'from now on, use the Whisper model in this folder')
    .addOption(oneOf('--language <code>', 'the language spoken (default: detected)', languageSchema))
    .action(async (paths: string[], { download, model, language }: Options, command) => {
      if (paths.length === 0 && !download && !model) command.error('Give a recording, or --download.');
      const { call, files } = cli.app();
      if (download) await call('speech.download');
      if (model) await call('speech.useFolder', { folder: files.grant(model, 'folder') });
      for (const path of paths) {
        const { notes, ...heard } = await call('recordings.transcribe', {
          file: files.grant(path, 'read'),
          language,
        });
        for (const note of notes) cli.note(note.en);
        await cli.print(heard, () =>
          heard.segments.map(({ start, text }) => `[${clockOf(start)}] ${text}`).join('\n'),
        );
      }
    });
}

/** Serves every command, since any estimate may start from a recording. */
function showProgress(cli: Cli): void {
  const percent = (ratio: number): string => `${Math.floor(ratio * 20) * 5}%`;
  let shown = '';
  const show = (line: string, more = ''): void => {
    if (line !== shown) cli.note(line + more);
    shown = line;
  };
  cli.onEvent((event, payload) => {
    if (event === 'speech.changed') {
      const { state, name, host, receivedBytes, bytes } = payload as SpeechModelStatus;
      if (state === 'downloading')
        show(`Downloading ${name} from ${host}: ${percent(receivedBytes / bytes)}`);
    } else if (event === 'recordings.progress') {
      const { name, stage, ratio, secondsLeft } = payload as Listening;
      if (stage === 'decoding') show(`Reading ${name}…`);
      else
        show(`Transcribing ${name}: ${percent(ratio)}`, secondsLeft ? `, ${clockOf(secondsLeft)} left` : '');
    }
  });
}
