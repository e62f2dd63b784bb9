import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { LaptopStatus } from '../../contract/engines.ts';
import { UserError } from '../../domain/errors.ts';
import { localised } from '../../domain/text/say.ts';
import { languageModel } from '../../engines/language-model.ts';
import { MIN_CONTEXT_TOKENS } from '../../engines/laptop/context-size.ts';
import { modelName, type ModelFile } from '../../engines/laptop/protocol.ts';
import { EARLIER_MODEL, type OfferedModel } from '../../engines/laptop/recommended.ts';
import { maxInputLengthIn } from '../../engines/local-prompt.ts';
import type { LanguageModel } from '../../workflow/ports.ts';
import type { Host } from '../host.ts';
import { ModelDownload } from './model-download.ts';
import { ModelProcess } from './model-process.ts';
import { JsonFile } from '../../storage/json-file.ts';

const ownFileSchema = z.object({ path: z.string(), threads: z.int().nullable() });

export class LaptopEngine {
  readonly process: ModelProcess;
  readonly #downloads: Record<'current' | 'earlier', ModelDownload>;
  readonly #ownFile: JsonFile<ModelFile>;

  constructor(host: Host, dir: string, offered: OfferedModel, onChange: () => void) {
    this.process = new ModelProcess(host, onChange);
    this.#downloads = {
      current: new ModelDownload(offered, dir, onChange, host.fetch),
      earlier: new ModelDownload(EARLIER_MODEL, dir, onChange, host.fetch),
    };
    this.#ownFile = new JsonFile(join(dir, 'laptop.json'), ownFileSchema);
  }

  status(): LaptopStatus {
    const chosen = this.#chosen();
    return {
      model: chosen && { name: modelName(chosen), recommended: this.#isRecommended(chosen) },
      recommended: this.#recommended.status(),
      activity: this.process.activity,
    };
  }

  model(): LanguageModel {
    const chosen = this.#chosen();
    if (!chosen) throw new UserError(localised('errors.model.none'));
    return languageModel(maxInputLengthIn(MIN_CONTEXT_TOKENS), (prompt, signal) =>
      this.process.answer(present(chosen), prompt, signal),
    );
  }

  /** Null goes back to the recommended model. */
  async useFile(file: ModelFile | null): Promise<void> {
    if (file) await this.process.load(present(file));
    await this.#ownFile.write(file);
  }

  async download(): Promise<void> {
    await this.#recommended.run();
    if (this.#recommended.ready) await this.useFile(null);
  }

  pauseDownload(): Promise<void> {
    return this.#recommended.pause();
  }

  deleteDownload(): Promise<void> {
    if (this.#isRecommended(this.#chosen())) this.process.stop();
    return this.#recommended.delete();
  }

  get #recommended(): ModelDownload {
    const { current, earlier } = this.#downloads;
    return earlier.status().state === 'absent' ? current : earlier;
  }

  #chosen(): ModelFile | null {
    return this.#ownFile.read() ?? (this.#recommended.ready ? this.#recommended.file : null);
  }

  #isRecommended(file: ModelFile | null): boolean {
    return file?.path === this.#recommended.file.path;
  }
}

function present(file: ModelFile): ModelFile {
  if (existsSync(file.path)) return file;
  throw new UserError(localised('errors.model.fileMissing', { path: file.path }));
}
