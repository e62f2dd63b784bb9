import { mkdir, open, rm, truncate } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { namesIn } from '../../storage/folders.ts';
import { isAlive } from '../../storage/processes.ts';

const ESTIMATE = /^estimate-([\da-f]+)$/;
const SCRATCH = /^\.scratch-(\d+)-/;

/** Where a workspace keeps sound: in files beside its database, so that no backup, sync or export holds any. */
export class Sounds {
  readonly #dir: string;
  readonly #takes: string;

  constructor(workspaceDir: string) {
    this.#dir = join(workspaceDir, 'recordings');
    this.#takes = join(this.#dir, '.takes');
  }

  /** An estimate's id may come from a colleague's file, so it is never used as a path as it stands. */
  folderOf(estimateId: string): string {
    return join(this.#dir, `estimate-${Buffer.from(estimateId).toString('hex')}`);
  }

  /** Each estimate's folder, whether or not the workspace still holds the estimate. */
  folders(): { id: string; folder: string; files: string[] }[] {
    return namesIn(this.#dir).flatMap((name) => {
      const [, hex] = ESTIMATE.exec(name) ?? [];
      if (!hex) return [];
      const folder = join(this.#dir, name);
      const files = namesIn(folder).map((file) => join(folder, file));
      return { id: Buffer.from(hex, 'hex').toString(), folder, files };
    });
  }

  /** Lends a folder for sound that no estimate holds yet. */
  async withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const folder = join(this.#dir, `.scratch-${process.pid}-${crypto.randomUUID()}`);
    await makeFolder(folder);
    return work(folder).finally(() => remove(folder));
  }

  isAtWork(): boolean {
    return this.#scratch(true).length > 0;
  }

  /** The scratch folders that killed processes left. */
  abandoned(): string[] {
    return this.#scratch(false);
  }

  takePath(name: string): string {
    return join(this.#takes, name);
  }

  takes(): string[] {
    return namesIn(this.#takes)
      .filter((name) => name.endsWith('.webm'))
      .map((name) => this.takePath(name));
  }

  isTake(path: string): boolean {
    return dirname(path) === this.#takes;
  }

  async append(name: string, bytes: Uint8Array): Promise<void> {
    await makeFolder(this.#takes);
    await using file = await open(this.takePath(name), 'a');
    const { size } = await file.stat();
    // Half a piece, as a full disk leaves, would make what follows it unreadable.
    await file.appendFile(bytes).catch(async (error) => {
      await truncate(this.takePath(name), size);
      throw error;
    });
    await file.datasync();
  }

  #scratch(isLive: boolean): string[] {
    return namesIn(this.#dir).flatMap((name) => {
      const [, pid] = SCRATCH.exec(name) ?? [];
      return pid && isAlive(Number(pid)) === isLive ? join(this.#dir, name) : [];
    });
  }
}

/** The sound as it is heard and played, and the person's file until it has been decoded. */
export function filesOf(folder: string, recordingId: string): { samples: string; original: string } {
  return { samples: join(folder, `${recordingId}.pcm`), original: join(folder, `${recordingId}.original`) };
}

export const makeFolder = (folder: string): Promise<unknown> =>
  mkdir(folder, { recursive: true, mode: 0o700 });
export const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
