import type { Localised } from '../../../graph/domain/text/language.ts';
import { describeGuesses } from '../../../graph/domain/team/guess.ts';
import type { TeamStatus } from '../../../graph/domain/team/status.ts';
import type { Tone } from '../../ui/status.tsx';
import type { Say } from '../../../graph/domain/text/say.ts';

export interface Note {
  tone: Tone;
  text: string | Localised;
  files?: string[];
}

const HELD_TONES = [
  ['newer', 'amber'],
  ['invalid', 'amber'],
  ['incomplete', 'neutral'],
] as const;

/** The gravest first. */
export function waitingNotes({ problem, outgoing, incoming, guesses }: TeamStatus, say: Say): Note[] {
  const notes: Note[] = [];
  if (problem) notes.push({ tone: 'amber', text: problem.text });
  for (const text of describeGuesses(guesses, say)) notes.push({ tone: 'amber', text });
  if (outgoing > 0) notes.push({ tone: 'neutral', text: say('team.outgoing', { count: outgoing }) });
  for (const [reason, tone] of HELD_TONES) {
    const files = incoming.filter((file) => file.reason === reason).map(({ name }) => name);
    if (files.length > 0)
      notes.push({ tone, text: say(`team.held.${reason}`, { count: files.length }), files });
  }
  return notes;
}
