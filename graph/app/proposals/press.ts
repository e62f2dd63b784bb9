import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ClientFormat } from '../../contract/proposals.ts';
import type { EstimatedRun } from '../../documents/workbook.ts';
import type { Writers } from '../../documents/writers.worker.ts';
import writersPath from '../../documents/writers.worker.ts?modulePath';
import { UserError } from '../../domain/errors.ts';
import type { Revision } from '../../domain/revision.ts';
import { LazyWorker } from '../../workers/lazy-worker.ts';
import type { Host } from '../host.ts';

/** Turns revisions and estimates into files' contents, off the main thread. */
export class Press {
  readonly #host: Host;
  readonly #worker = new LazyWorker<Writers>(writersPath);

  constructor(host: Host) {
    this.#host = host;
  }

  async render(revision: Revision, format: ClientFormat): Promise<Uint8Array> {
    if (format === 'docx') return this.#worker.use((writers) => writers.docx(revision));
    if (format === 'md') return Buffer.from(await this.#worker.use((writers) => writers.markdown(revision)));
    const fontsDir = join(this.#host.resourcesDir, 'fonts');
    return this.#host.printPdf(await this.#worker.use((writers) => writers.html(revision, fontsDir)));
  }

  workbook(run: EstimatedRun, sample: boolean): Promise<Uint8Array> {
    return this.#worker.use((writers) => writers.workbook(run, sample));
  }

  close(): Promise<void> {
    return this.#worker.stop();
  }
}

/** The file is written whole, or what was there stays. */
export async function save(path: string, content: Uint8Array): Promise<void> {
  try {
    await writeFileAtomic(path, Buffer.from(content));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError({
      en: `${path} could not be written (${code}). Check that its folder exists and has room, and that the file is not open elsewhere.`,
      es: `No se ha podido escribir ${path} (${code}). Comprueba que su carpeta existe y tiene espacio, y que el archivo no está abierto en otro programa.`,
    });
  }
}
