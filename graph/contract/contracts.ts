import { z } from 'zod';
import { engineNameSchema } from '../domain/settings/engine.ts';
import { byId, fileRefSchema, takes } from './command.ts';

export const contractCommands = {
  /**
   * Makes a revision the contract: the latest, unless one is named. On a change order it accepts the change, as it
   * stands if it was never exported.
   */
  'contracts.win': takes(
    byId.extend({
      revisionId: z.string().optional(),
      packageId: z.string().nullable().default(null),
      lastPhaseId: z.string().nullable().default(null),
      optionIds: z.array(z.string()).default([]),
    }),
  ).gives(),
  /** Starts the next change order of a won estimate. With no text and no file it is empty. Gives its own id. */
  'contracts.change': takes(
    byId.extend({
      text: z.string().default(''),
      files: z.array(fileRefSchema).default([]),
      engine: engineNameSchema.optional(),
    }),
  ).gives<{ id: string }>(),
};
