import { join } from 'node:path';
import sample from '../../resources/sample/sample.json' with { type: 'json' };
import type { OutputOf } from '../contract/index.ts';
import { readSettings, writeSettings } from '../storage/settings-store.ts';
import type { Core } from './core.ts';

const fileOf = ({ host }: Core, name: string): string => join(host.resourcesDir, 'sample', name);

export function sampleMeetings(core: Core): OutputOf<'sample.meetings'> {
  const meetings = core.sample ? sample.meetings : [];
  return meetings.map(({ file, ...meeting }) => ({
    ...meeting,
    file: core.files.grant(fileOf(core, file), 'read'),
  }));
}

/** The settings are written last, so filling that was cut short is done again. */
export const isUnfilled = ({ db }: Core): boolean => !readSettings(db).firm.name;

export async function fillSample(core: Core, importFile: (path: string) => Promise<unknown>): Promise<void> {
  await importFile(fileOf(core, sample.history));
  await writeSettings(core.db, sample.settings);
}
