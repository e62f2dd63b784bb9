import { chmod, copyFile, constants } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'date-fns';
import { readSound } from '../../briefs/recordings/sound-file.ts';
import type { Handlers } from '../../contract/command.ts';
import type { recordingCommands, Transcription } from '../../contract/recordings.ts';
import { UserError } from '../../domain/errors.ts';
import { correctName } from '../../domain/estimate/correct-name.ts';
import { recordingsOf, type Source } from '../../domain/estimate/source.ts';
import { isRecording } from '../../domain/recording/recording.ts';
import { timeOf } from '../../domain/recording/transcript.ts';
import { localised } from '../../domain/text/say.ts';
import { EstimateStore } from '../../storage/estimate-store.ts';
import { namesIn } from '../../storage/folders.ts';
import { makeWhole } from '../../storage/whole-file.ts';
import type { Briefs } from '../briefs.ts';
import type { Core, Feature } from '../core.ts';
import { problemOf } from '../problems.ts';
import { refusal } from './decode.ts';
import { sweepSound } from './left-behind.ts';
import { Listener } from './listener.ts';
import { filesOf, makeFolder, remove, Sounds } from './sounds.ts';
import { SpeechModel } from './speech-model.ts';
import { transcribeStep, type TranscribeStep } from './step.ts';

/** Played on each side of a quote, since the model's times are a little out. */
const MARGIN_SECONDS = 0.3;
const LONGEST_QUOTE_SECONDS = 180;

export interface Recordings extends Feature<typeof recordingCommands> {
  examine: Listener['examine'];
  /** Copies the source's recordings, which are among `paths`, for the estimate that `store` then writes. */
  keep(id: string, source: Source, paths: string[], store: () => Promise<void>): Promise<void>;
  transcribe: TranscribeStep;
  dropSound(id: string): Promise<void>;
}

export function openRecordings(core: Core, briefs: Briefs): Recordings {
  const estimates = new EstimateStore(core.db);
  const sounds = new Sounds(core.dir);
  const model: SpeechModel = new SpeechModel(join(core.dataDir, 'models'), core.host.fetch, () =>
    core.events.emit('speech.changed', model.status()),
  );
  const listener = new Listener(core, model);
  const closing = new AbortController();
  const dropSound = (id: string): Promise<void> => remove(sounds.folderOf(id));
  const heardIn = (id: string): ReturnType<typeof recordingsOf> =>
    recordingsOf(estimates.read(id)?.estimate.sources ?? []);
  const sweep = (): ReturnType<typeof sweepSound> => sweepSound(core.dir, sounds, estimates);
  const swept = sweep().catch(problemOf);

  async function transcribeFile(path: string, language: string | null): Promise<Transcription> {
    let { recording, notes } = await listener.examine(path);
    const job = { id: null, original: path, hints: [], isCertain: language !== null, signal: closing.signal };
    await sounds.withScratch(async (folder) => {
      const { samples } = filesOf(folder, recording.id);
      for await (const heard of listener.hear({ ...recording, language }, { ...job, samples }))
        [recording, notes] = [heard.recording, [...notes, ...heard.notes]];
    });
    const { name, seconds, segments } = recording;
    if (segments.length === 0) throw refusal('noSpeech', name);
    const spoken = recording.language ?? 'en';
    return { file: name, language: spoken, seconds: Math.round(seconds * 100) / 100, segments, notes };
  }

  const handlers: Handlers<typeof recordingCommands> = {
    'speech.status': () => model.status(),
    'speech.download': () => model.download(),
    'speech.pauseDownload': () => model.pause(),
    'speech.useFolder': ({ folder }) => model.useFolder(core.files.pathOf(folder, 'folder')),
    'speech.forget': () => model.forget(),

    'recordings.transcribe': ({ file, language }) =>
      transcribeFile(core.files.pathOf(file, 'read'), language ?? null),
    'recordings.hasSound': ({ id }) => namesIn(sounds.folderOf(id)).length > 0,
    'recordings.soundOf': ({ id, words }) => {
      for (const recording of heardIn(id).toReversed()) {
        const [time, { samples }] = [
          timeOf(words, recording.segments),
          filesOf(sounds.folderOf(id), recording.id),
        ];
        if (!time || !existsSync(samples)) continue;
        const from = Math.max(0, time.start - MARGIN_SECONDS);
        return readSound(samples, from, Math.min(LONGEST_QUOTE_SECONDS, time.end + MARGIN_SECONDS - from));
      }
      return null;
    },
    'recordings.dropSound': async ({ id }) => {
      if (heardIn(id).some(({ heardUntil }) => heardUntil !== null))
        throw new UserError(localised('recordings.notHeardYet'));
      await dropSound(id);
      core.events.emit('runs.changed', { id });
    },
    'recordings.leftBehind': async () => (await sweep()).map(({ name }) => name),
    'recordings.dropLeftBehind': async () => {
      await Promise.all((await sweep()).flatMap(({ paths }) => paths.map(remove)));
    },
    'recordings.correct': async ({ id, heard, said }) => {
      await estimates.update(id, (estimate, { status }) => {
        if (status !== 'scope_gate') throw new UserError(localised('recordings.notAtScope'));
        return { estimate: correctName(estimate, heard, said) };
      });
      core.events.emit('runs.changed', { id });
    },

    'takes.begin': () => {
      core.host.allowMicrophone();
      return { name: `${format(new Date(), 'yyyy-MM-dd HH.mm.ss')}.webm` };
    },
    'takes.append': ({ name, bytes }) => sounds.append(name, bytes),
    'takes.list': () => sounds.takes().map((path) => core.files.grant(path, 'read')),
    'takes.delete': ({ name }) => remove(sounds.takePath(name)),
  };

  return {
    handlers,
    examine: (path) => listener.examine(path),
    transcribe: transcribeStep(core, listener, sounds, briefs),
    dropSound,
    async keep(id, source, paths, store) {
      const from = [...new Set(paths)].filter(isRecording);
      const copies = recordingsOf([source]).map(
        (recording) => filesOf(sounds.folderOf(id), recording.id).original,
      );
      if (copies.length === 0) return store();
      await sounds.withScratch(async (scratch) => {
        try {
          await makeFolder(sounds.folderOf(id));
          for (const [at, copy] of copies.entries()) {
            const write = (draft: string): Promise<void> =>
              copyFile(from[at] ?? '', draft, constants.COPYFILE_FICLONE).then(() => chmod(draft, 0o600));
            await makeWhole(copy, write, join(scratch, 'copy'));
          }
          await store();
        } catch (error) {
          await Promise.all(copies.map(remove));
          throw error;
        }
      });
      await Promise.all(from.filter((path) => sounds.isTake(path)).map(remove));
    },
    async close() {
      closing.abort();
      await Promise.all([model.close(), swept]);
    },
  };
}
