import { join } from 'node:path';
import { sum } from 'd3-array';
import { SAMPLE_RATE } from '../../graph/domain/recording/recording.ts';
import { loadWhisper } from '../../graph/engines/speech/whisper.ts';
import { speechModelDir } from '../support/models/speech.ts';
import { wordErrorRate } from '../support/recordings.ts';
import { atMost, scratchDir, under, type Row } from './measure.ts';
import { ffmpeg, meetings, speak } from './speech/meetings.ts';
import { transcribe } from './speech/transcribe.ts';
import { convert, whisperCpp } from './speech/whisper-cpp.ts';

// Needs espeak-ng, ffmpeg and micromamba.

/** One window for both programs, since conda-forge's whisper.cpp is far slower than real time. */
const COMPARED_SECONDS = 28;

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  const [wav, part, pcm, ggml] = ['meeting.wav', 'part.wav', 'sound.pcm', 'ggml.bin'].map((name) =>
    join(scratch.path, name),
  );
  const modelDir = await speechModelDir();
  const start = performance.now();
  const whisper = await loadWhisper(modelDir);
  yield { what: 'Loading the speech model', unit: 'ms', ours: performance.now() - start };

  const briefs = await meetings();
  const results = [];
  for (const { transcript, language } of briefs) {
    speak(transcript, language, wav);
    ffmpeg('-i', wav, '-ar', `${SAMPLE_RATE}`, '-f', 's16le', pcm);
    results.push(await transcribe(whisper, pcm));
  }
  const perMinute = (time) => (60 * sum(results, time)) / sum(results, ({ seconds }) => seconds);
  yield under(15_000, { what: 'Transcribing a minute of talk', unit: 'ms', ours: perMinute(({ ms }) => ms) });
  yield { what: 'The same in processor time', unit: 'ms', ours: perMinute(({ processorMs }) => processorMs) };

  ffmpeg('-i', wav, '-t', `${COMPARED_SECONDS}`, '-ar', `${SAMPLE_RATE}`, part);
  ffmpeg('-i', part, '-f', 's16le', pcm);
  convert(modelDir, ggml);
  const ours = await transcribe(whisper, pcm);
  const theirs = whisperCpp(ggml, part, briefs.at(-1).language);
  if (wordErrorRate(ours.heard, theirs.heard) > 0.3)
    throw new Error(`whisper.cpp heard something else: ${theirs.heard}`);
  for (const [what, time] of [
    [`Transcribing ${COMPARED_SECONDS} s of talk`, 'ms'],
    ['The same in processor time', 'processorMs'],
  ]) {
    const baseline = { what: 'whisper.cpp with the same weights', value: theirs[time] };
    yield atMost(0.5, { what, unit: 'ms', ours: ours[time], baseline });
  }
}
