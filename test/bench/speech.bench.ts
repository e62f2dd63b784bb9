import { join } from 'node:path';
import { SAMPLE_RATE } from '../../graph/domain/recording/recording.ts';
import { SentenceEmbedder } from '../../graph/engines/embedder/index.ts';
import { loadWhisper } from '../../graph/engines/speech/whisper.ts';
import { score } from '../support/briefs.ts';
import { nodeHost } from '../support/host.ts';
import { speechModelDir } from '../support/models/speech.ts';
import { wordErrorRate } from '../support/recordings.ts';
import { draft, portsWith } from '../support/scoping.ts';
import { scratchDir, under, type Row } from './measure.ts';
import { CONDITIONS, ffmpeg, meetings, speak } from './speech/meetings.ts';
import { transcribe } from './speech/transcribe.ts';

// Needs espeak-ng and ffmpeg.

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  const [wav, pcm] = ['meeting.wav', 'meeting.pcm'].map((name) => join(scratch.path, name));
  const whisper = await loadWhisper(await speechModelDir());
  const embedder = new SentenceEmbedder(nodeHost.embeddingModelDir);
  const ports = portsWith({ embedder });
  const edits = async (briefs) => {
    const scopes = [];
    for (const brief of briefs) scopes.push({ ...brief, scope: await draft(brief.transcript, { ports }) });
    return 100 * score(scopes).edits;
  };
  const briefs = await meetings();
  const fromText = await edits(briefs);

  for (const [condition, filter] of Object.entries(CONDITIONS)) {
    const results = [];
    for (const brief of briefs) {
      const said = speak(brief.transcript, brief.language, wav);
      ffmpeg('-i', wav, '-filter_complex', filter, '-ar', `${SAMPLE_RATE}`, '-f', 's16le', pcm);
      const result = await transcribe(whisper, pcm);
      results.push({ ...brief, ...result, transcript: result.heard });
      const what = `Word errors in ${Math.round(result.seconds)} s of synthetic speech (${brief.language}), ${condition}`;
      yield under(25, { what, unit: '%', ours: 100 * wordErrorRate(said, result.heard) });
    }
    const ours = await edits(results);
    yield {
      what: `Edits for each wish in the scope from that sound, ${condition}`,
      unit: '%',
      ours,
      baseline: { what: 'from the text', value: fromText },
      target: { what: 'at most 15 points more', met: ours <= fromText + 15 },
    };
  }
  await embedder.close();
}
