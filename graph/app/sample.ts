import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import library from '../../resources/sample/library.json' with { type: 'json' };
import sample from '../../resources/sample/sample.json' with { type: 'json' };
import type { OutputOf } from '../contract/index.ts';
import { blockSchema, type LibraryBlock } from '../domain/settings/library.ts';
import { picturesIn, picturesSchema } from '../domain/text/pictures.ts';
import { transact } from '../storage/database.ts';
import { writeRecord } from '../storage/library-store.ts';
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

async function sampleLibrary(core: Core): Promise<LibraryBlock[]> {
  const drawn = Object.entries(library.pictures).map(async ([id, picture]) => [
    id,
    { ...picture, data: await readFile(fileOf(core, `${id}.png`), 'base64') },
  ]);
  const pictures = picturesSchema.parse(Object.fromEntries(await Promise.all(drawn)));
  return library.blocks.map((block) =>
    blockSchema.parse({ ...block, pictures: picturesIn(block.text.en, pictures) }),
  );
}

/** The settings are written last, so filling that was cut short is done again. */
export const isUnfilled = ({ db }: Core): boolean => !readSettings(db).firm.name;

export async function fillSample(core: Core, importFile: (path: string) => Promise<unknown>): Promise<void> {
  await importFile(fileOf(core, sample.history));
  const blocks = await sampleLibrary(core);
  await transact(core.db, () => blocks.forEach((block) => writeRecord(core.db, 'block', block.id, block)));
  await writeSettings(core.db, sample.settings);
}
