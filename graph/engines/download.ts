import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';

export interface Download {
  url: string;
  sha256: string;
}

/** The file appears only once it is whole and its hash is right. */
export async function download({ url, sha256 }: Download, target: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}.`);
  await mkdir(dirname(target), { recursive: true });
  const partial = `${target}.part`;
  const hash = createHash('sha256');
  await pipeline(
    response.body,
    async function* (chunks) {
      for await (const chunk of chunks) yield (hash.update(chunk), chunk);
    },
    createWriteStream(partial),
  );
  if (hash.digest('hex') !== sha256) {
    await rm(partial);
    throw new Error(`${url} does not have the expected hash.`);
  }
  await rename(partial, target);
}
