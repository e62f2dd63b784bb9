import type { Say } from '../text/say.ts';
import type { Guess } from './status.ts';

/** For the window and the command line alike. Files with the same names are told of once. */
export function describeGuesses(guesses: readonly Guess[], say: Say): string[] {
  const texts = guesses.map(({ files: [earlier, later], versions }) =>
    say(versions ? 'team.guess.versions' : 'team.guess.different', { earlier, later }),
  );
  return [...new Set(texts)];
}
