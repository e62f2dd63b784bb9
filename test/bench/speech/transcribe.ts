import { statSync } from 'node:fs';
import { hearStretch } from '../../../graph/briefs/recordings/stretch.ts';
import { SAMPLE_RATE } from '../../../graph/domain/recording/recording.ts';
import { textOf } from '../../../graph/domain/recording/transcript.ts';
import type { Whisper } from '../../../graph/engines/speech/whisper.ts';

/** Hears a file of bare samples as the app does. `ms` is the time that passed. */
export async function transcribe(whisper: Whisper, path: string) {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  const segments = [];
  for (let from = 0, overlap = '', language = null; from !== null;) {
    const stretch = await hearStretch(path, from, overlap, (samples) =>
      whisper(samples, { hints: [], language, isCertain: false }),
    );
    segments.push(...stretch.segments);
    [from, overlap, language] = [stretch.until, stretch.overlap, stretch.language ?? language];
  }
  const { user, system } = process.cpuUsage(usage);
  return {
    heard: textOf(segments),
    ms: performance.now() - start,
    processorMs: (user + system) / 1000,
    seconds: statSync(path).size / 2 / SAMPLE_RATE,
  };
}
