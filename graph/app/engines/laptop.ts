import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { LaptopStatus } from '../../contract/engines.ts';
import { UserError } from '../../domain/errors.ts';
import { languageModel } from '../../engines/language-model.ts';
import { modelName, type ModelFile, type SizedModelFile } from '../../engines/laptop/protocol.ts';
import type { OfferedModel } from '../../engines/laptop/recommended.ts';
import { maxInputLengthIn } from '../../engines/local-prompt.ts';
import type { LanguageModel } from '../../workflow/ports.ts';
import type { Host } from '../host.ts';
import { ModelDownload } from './model-download.ts';
import { ModelProcess } from './model-process.ts';
import { SetupFile } from './setup-file.ts';

const ownFileSchema = z.object({ path: z.string(), threads: z.int().nullable(), contextTokens: z.int() });

export class LaptopEngine {
  readonly process: ModelProcess;
  readonly #recommended: ModelDownload;
  readonly #ownFile: SetupFile<SizedModelFile>;

  constructor(host: Host, dir: string, offered: OfferedModel, onChange: () => void) {
    this.process = new ModelProcess(host, onChange);
    this.#recommended = new ModelDownload(offered, dir, onChange);
    this.#ownFile = new SetupFile(join(dir, 'laptop.json'), ownFileSchema);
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
    const { contextTokens } = chosen ?? this.#recommended.file;
    return languageModel(maxInputLengthIn(contextTokens), (prompt, signal) => {
      if (chosen) return this.process.answer(present(chosen), prompt, signal);
      throw new UserError({
        en: 'There is no model on this laptop yet. Download one or choose a GGUF file in Settings, under Engines, or use another engine.',
        es: 'Aún no hay ningún modelo en este equipo. Descarga uno o elige un archivo GGUF en Ajustes, en Motores, o usa otro motor.',
      });
    });
  }

  /** Null goes back to the recommended model. */
  async useFile(file: Omit<ModelFile, 'contextTokens'> | null): Promise<void> {
    await this.#ownFile.write(file && (await this.process.load(present({ ...file, contextTokens: null }))));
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

  #chosen(): SizedModelFile | null {
    return this.#ownFile.read() ?? (this.#recommended.ready ? this.#recommended.file : null);
  }

  #isRecommended(file: ModelFile | null): boolean {
    return file?.path === this.#recommended.file.path;
  }
}

function present(file: ModelFile): ModelFile {
  if (existsSync(file.path)) return file;
  throw new UserError({
    en: `The model file ${file.path} is not there. Put it back, or choose another in Settings, under Engines.`,
    es: `No se encuentra el archivo del modelo ${file.path}. Devuélvelo a su sitio o elige otro en Ajustes, en Motores.`,
  });
}
