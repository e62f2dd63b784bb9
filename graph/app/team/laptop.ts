import { readFileSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { isAbsolute, join, relative, sep } from 'node:path';
import pLimit from 'p-limit';
import { UserError } from '../../domain/errors.ts';
import { teamSettingsSchema, type TeamSettings } from '../../domain/team/status.ts';
import { localised } from '../../domain/text/say.ts';
import { readSettings } from '../../storage/settings-store.ts';
import { writeWhole } from '../../storage/whole-file.ts';
import type { Core } from '../core.ts';

const fileOf = ({ dataDir }: Core): string => join(dataDir, 'team.json');

/** With no readable file nothing is shared, which is the safe way to be wrong. */
export function readTeamSettings(core: Core): TeamSettings {
  try {
    const settings = teamSettingsSchema.parse(JSON.parse(readFileSync(fileOf(core), 'utf8')));
    return core.sample ? { ...settings, folder: null } : settings;
  } catch {
    return teamSettingsSchema.parse({});
  }
}

/** Gives a function that changes them. Changes are made in turn, so that none overwrites another. */
export function teamSettingsWriter(core: Core): (change: Partial<TeamSettings>) => Promise<void> {
  const inTurn = pLimit(1);
  return (change) =>
    inTurn(() => {
      const given = Object.entries(change).filter(([, value]) => value !== undefined);
      return writeWhole(
        fileOf(core),
        JSON.stringify({ ...readTeamSettings(core), ...Object.fromEntries(given) }),
      );
    });
}

export function authorOf(core: Core): string {
  const name = readTeamSettings(core).name || readSettings(core.db).firm.author.trim() || hostname();
  return name.slice(0, 100);
}

export async function checkFolder({ dataDir }: Core, folder: string): Promise<void> {
  if (!(await stat(folder).catch(() => undefined))?.isDirectory()) {
    throw new UserError(localised('team.errors.noSuchFolder', { folder }));
  }
  const toData = relative(await realpath(folder), await realpath(dataDir));
  if (toData.split(sep)[0] !== '..' && !isAbsolute(toData)) {
    throw new UserError(localised('team.errors.ownFolder', { folder }));
  }
}
