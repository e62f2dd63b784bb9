import { realpath, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { isAbsolute, join, relative, sep } from 'node:path';
import { UserError } from '../../domain/errors.ts';
import { teamSettingsSchema, type TeamSettings } from '../../domain/team/status.ts';
import { localised } from '../../domain/text/say.ts';
import { JsonFile } from '../../storage/json-file.ts';
import { readSettings } from '../../storage/settings-store.ts';
import type { Core } from '../core.ts';

export function teamFile({ dataDir }: Core): JsonFile<TeamSettings> {
  return new JsonFile(join(dataDir, 'team.json'), teamSettingsSchema);
}

/** With no readable file nothing is shared, which is the safe way to be wrong. */
export function readTeamSettings(core: Core): TeamSettings {
  const settings = teamFile(core).read() ?? teamSettingsSchema.parse({});
  return core.sample ? { ...settings, folder: null } : settings;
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
