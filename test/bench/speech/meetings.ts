import { execFileSync } from 'node:child_process';
import { detectLanguage } from '../../../graph/briefs/detect-language.ts';
import { briefsIn } from '../../support/briefs.ts';

/** One in English and one in Spanish, of about a minute and a half each. */
export const meetings = async () =>
  (await briefsIn('last-briefs'))
    .filter(({ transcript }) => transcript.split(/\s+/).length < 320)
    .map((brief) => ({ ...brief, language: detectLanguage(brief.transcript) }));

export const ffmpeg = (...args: string[]) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...args]);

/** Filters for ffmpeg. eSpeak NG speaks at about -21 dB, and this noise is at about -35 dB. */
export const CONDITIONS = {
  clean: 'anull',
  'with noise, in telephone bandwidth':
    'anoisesrc=color=pink:amplitude=0.1:seed=1:r=22050[noise];[0][noise]amix=duration=first:normalize=0,highpass=300,lowpass=3400,aresample=8000',
};

/** Gives the words as they were spoken: without Markdown or speakers' names. */
export function speak(transcript: string, language: string, wav: string) {
  const input = transcript.replace(/^(?:#+|-|\d+\.|[\p{L} ]{1,30}:) /gmu, '').replace(/([^.?!:])$/gm, '$1.');
  execFileSync('espeak-ng', ['-v', language === 'en' ? 'en-us' : language, '-s', '160', '-w', wav], {
    input,
  });
  return input;
}
