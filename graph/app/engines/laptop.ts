import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { LaptopStatus } from '../../contract/engines.ts';
import { UserError } from '../../domain/errors.ts';
import { deleteDownload, download, partialBytes } from '../../engines/download.ts';
import { languageModel } from '../../engines/language-model.ts';
import { modelName, type ModelFile, type SizedModelFile } from '../../engines/laptop/protocol.ts';
import type { OfferedModel } from '../../engines/laptop/recommended.ts';
import { maxInputLengthIn } from '../../engines/local-prompt.ts';
import type { LanguageModel } from '../../workflow/ports.ts';
import type { Host } from '../host.ts';
import { ModelProcess } from './model-process.ts';
import { SetupFile } from './setup-file.ts';

const ownFileSchema = z.object({ path: z.string(), threads: z.int().nullable(), contextTokens: z.int() });

export class LaptopEngine {
  readonly process: ModelProcess;
  readonly #offered: OfferedModel;
  readonly #target: string;
  readonly #ownFile: SetupFile<SizedModelFile>;
  readonly #onChange: () => void;
  #downloading: { pause: AbortController; done: Promise<void> } | undefined;

  constructor(host: Host, dir: string, offered: OfferedModel, onChange: () => void) {
    this.process = new ModelProcess(host, onChange);
    this.#offered = offered;
    this.#target = join(dir, `${offered.name}.gguf`);
    this.#ownFile = new SetupFile(join(dir, 'laptop.json'), ownFileSchema);
    this.#onChange = onChange;
  }

  status(): LaptopStatus {
    const { name, licence, bytes, url } = this.#offered;
    const chosen = this.#chosen();
    const ready = existsSync(this.#target);
    const receivedBytes = ready ? bytes : partialBytes(this.#target);
    const unfinished = this.#downloading ? 'downloading' : receivedBytes > 0 ? 'paused' : 'absent';
    const state = ready ? 'ready' : unfinished;
    return {
      model: chosen && { name: modelName(chosen), recommended: chosen.path === this.#target },
      recommended: { name, licence, bytes, host: new URL(url).host, receivedBytes, state },
      activity: this.process.activity,
    };
  }

  model(): LanguageModel {
    const chosen = this.#chosen();
    return languageModel(maxInputLengthIn((chosen ?? this.#offered).contextTokens), (prompt, signal) => {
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

  download(): Promise<void> {
    if (!this.#downloading) {
      const pause = new AbortController();
      const done = this.#fetch(pause.signal).finally(() => (this.#downloading = undefined));
      this.#downloading = { pause, done };
      this.#onChange();
    }
    return this.#downloading.done;
  }

  async pauseDownload(): Promise<void> {
    this.#downloading?.pause.abort();
    await this.#downloading?.done;
  }

  async deleteDownload(): Promise<void> {
    await this.pauseDownload();
    if (this.#chosen()?.path === this.#target) this.process.stop();
    await deleteDownload(this.#target);
  }

  async #fetch(signal: AbortSignal): Promise<void> {
    try {
      if (!existsSync(this.#target))
        await download(this.#offered, this.#target, { signal, onProgress: this.#onChange });
      await this.useFile(null);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #chosen(): SizedModelFile | null {
    const recommended = { path: this.#target, threads: null, contextTokens: this.#offered.contextTokens };
    return this.#ownFile.read() ?? (existsSync(this.#target) ? recommended : null);
  }
}

function present(file: ModelFile): ModelFile {
  if (existsSync(file.path)) return file;
  throw new UserError({
    en: `The model file ${file.path} is not there. Put it back, or choose another in Settings, under Engines.`,
    es: `No se encuentra el archivo del modelo ${file.path}. Devuélvelo a su sitio o elige otro en Ajustes, en Motores.`,
  });
}
