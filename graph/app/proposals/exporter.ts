import { join } from 'node:path';
import type { ClientFormat, Proof, Tracker } from '../../contract/proposals.ts';
import type { Findings, ToCheck } from '../../documents/check.ts';
import type { EstimatedRun } from '../../documents/workbook.ts';
import type { Writers } from '../../documents/writers.worker.ts';
import writersPath from '../../documents/writers.worker.ts?modulePath';
import { quotedLines } from '../../domain/estimate/quoted-lines.ts';
import type { Run } from '../../domain/estimate/run.ts';
import type { Flag } from '../../domain/proposal/flags.ts';
import type { PrivateNames } from '../../domain/proposal/privacy/private-names.ts';
import type { Revision } from '../../domain/proposal/revision.ts';
import type { WordTemplate } from '../../domain/settings/library.ts';
import type { Database } from '../../storage/database.ts';
import { LazyWorker } from '../../workers/lazy-worker.ts';
import type { Host } from '../host.ts';

/** Turns revisions and estimates into files' contents, off the main thread. */
export class Exporter {
  readonly #host: Host;
  readonly #worker = new LazyWorker<Writers>(writersPath);
  readonly #fontsDir: string;
  /** The characters that a trial has printed. The others are tried again, in case a font has been installed. */
  readonly #printable = new Set<string>();

  constructor(host: Host) {
    this.#host = host;
    this.#fontsDir = join(host.resourcesDir, 'fonts');
  }

  async render(revision: Revision, format: ClientFormat, template?: WordTemplate): Promise<Uint8Array> {
    if (template) return this.#worker.use((writers) => writers.intoTemplate(revision, template.data));
    if (format === 'docx') return this.#worker.use((writers) => writers.docx(revision));
    if (format === 'md') return Buffer.from(await this.#worker.use((writers) => writers.markdown(revision)));
    return this.#host.printPdf(await this.#worker.use((writers) => writers.html(revision, this.#fontsDir)));
  }

  async proof(revision: Revision): Promise<Proof> {
    const chips = await this.#worker.use((writers) => writers.chips(revision));
    return { ...chips, flags: await this.glyphFlags(revision) };
  }

  check(db: Database, subject: ToCheck): Promise<Findings> {
    return this.#worker.use((writers) => writers.check(db.name, subject));
  }

  templateFlags(db: Database, revision: Revision, { text }: WordTemplate): Promise<Flag[]> {
    return this.#worker.use((writers) => writers.templateFlags(db.name, revision, text));
  }

  privateNames(db: Database, run: Run): Promise<PrivateNames> {
    return this.#worker.use((writers) => writers.privateNames(db.name, run));
  }

  /** A flag for the characters that the PDF would show as boxes, if there are any. */
  glyphFlags(revision: Revision): Promise<Flag[]> {
    return this.#worker.use(async (writers) => {
      const untried = (await writers.uncommonCharacters(revision)).filter((one) => !this.#printable.has(one));
      if (untried.length === 0) return [];
      const boxes = await writers.boxesIn(
        await this.#host.printPdf(await writers.trialPage(untried, this.#fontsDir)),
      );
      for (const one of untried.filter((_, index) => !boxes[index])) this.#printable.add(one);
      const text = untried.filter((_, index) => boxes[index]).join(' ');
      return text ? [{ kind: 'glyphs', text, index: null }] : [];
    });
  }

  /** Gives the words of a Word template that can be used. */
  checkTemplate(name: string, bytes: Uint8Array): Promise<string> {
    return this.#worker.use((writers) => writers.checkTemplate(name, bytes));
  }

  workbook(run: EstimatedRun, sample: boolean): Promise<Uint8Array> {
    return this.#worker.use((writers) => writers.workbook(run, sample));
  }

  async tracker(run: EstimatedRun, tracker: Tracker): Promise<Uint8Array> {
    const lines = quotedLines(run).filter(({ optional }) => !optional);
    return Buffer.from(await this.#worker.use((writers) => writers.tracker(lines, run.name, tracker)));
  }

  close(): Promise<void> {
    return this.#worker.stop();
  }
}
