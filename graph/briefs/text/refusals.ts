import { UserError } from '../../domain/errors.ts';
import { localised } from '../../domain/text/say.ts';

/** About ten hours of talk. */
export const MAX_CHARACTERS = 600_000;
export const MAX_FILE_MB = 50;

export const refusals = {
  nothing: () => new UserError(localised('briefs.nothing')),
  empty: (name: string) => new UserError(localised('briefs.empty', { name })),
  illegible: (name: string) => new UserError(localised('briefs.illegible', { name })),
  locked: (name: string) => new UserError(localised('briefs.locked', { name })),
  damaged: (name: string) => new UserError(localised('briefs.damaged', { name })),
  unsupported: (name: string) => new UserError(localised('briefs.unsupported', { name })),
  largeFile: (name: string) => new UserError(localised('briefs.largeFile', { name, limit: MAX_FILE_MB })),
  longText: () => new UserError(localised('briefs.longText', { limit: MAX_CHARACTERS })),
};
