import { join } from 'node:path';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { EnginesStatus, ServerTest } from '../../contract/engines.ts';
import { MODEL_ROLES, MODEL_SETTINGS, type ModelRole } from '../../domain/engine.ts';
import { UserError } from '../../domain/errors.ts';
import { apiRoot, defaultModel, isOnThisLaptop, serverSchema, type Server } from '../../domain/server.ts';
import { PassingFault } from '../../engines/faults.ts';
import { languageModel } from '../../engines/language-model.ts';
import { maxInputLengthIn } from '../../engines/local-prompt.ts';
import type { Connection } from '../../engines/server/client.ts';
import type { LanguageModel, ModelRequest } from '../../workflow/ports.ts';
import type { Core } from '../core.ts';
import { settle } from '../problems.ts';
import { graphSettings } from '../settings.ts';
import { Keys, sealedKeySchema } from './keys.ts';
import { SetupFile } from './setup-file.ts';

const setupSchema = serverSchema.extend({ url: z.url(), key: sealedKeySchema });

/** Far below a hosted model's context: what is asked for in a long text gets missed. */
const HOSTED_INPUT_LENGTH = 60_000;
const MAX_MODELS_NAMED = 12;
const TEST_SECONDS = 60;
const TEST_REQUEST: ModelRequest<{ ok: boolean }> = {
  role: 'classifier',
  name: 'connection_test',
  instructions: 'This is a connection test.',
  input: 'Answer that all is ok.',
  schema: z.object({ ok: z.boolean() }),
};

const client = (): Promise<typeof import('../../engines/server/client.ts')> =>
  import('../../engines/server/client.ts');

export class ServerEngine {
  readonly #core: Core;
  readonly #file: SetupFile<z.infer<typeof setupSchema>>;
  readonly #keys: Keys;
  /** A local server takes requests in turn, and waiting in its queue would count towards the time-out. */
  readonly #turns = { compatible: pLimit(1), openai: pLimit(4), azure: pLimit(4) };

  constructor(core: Core, dir: string) {
    this.#core = core;
    this.#file = new SetupFile(join(dir, 'server.json'), setupSchema);
    this.#keys = new Keys(core.host.secrets);
  }

  status(): EnginesStatus['server'] {
    const setup = this.#file.read();
    return setup && { ...setup, key: this.#keys.state(setup.url, setup.key) };
  }

  async save(server: Server, typedKey: string): Promise<void> {
    const root = apiRoot(server.kind, server.url);
    if (!root) throw badAddress();
    const url = root.href;
    const before = this.#file.read();
    const kept = before?.url === url ? before.key : null;
    if (typedKey && root.protocol === 'http:' && !isOnThisLaptop(root)) throw keyInTheClear(root.host);
    if (!typedKey && !kept && server.kind !== 'compatible') throw keyNeeded(root.host);
    await this.#file.write({ ...server, url, key: typedKey ? this.#keys.seal(url, typedKey) : kept });
  }

  async forget(): Promise<void> {
    this.#keys.forget();
    await this.#file.write(null);
  }

  model(): LanguageModel {
    const setup = this.#file.read();
    const length = setup?.kind === 'compatible' ? maxInputLengthIn(setup.contextTokens) : HOSTED_INPUT_LENGTH;
    return languageModel(length, (prompt, signal) =>
      this.#turns[setup?.kind ?? 'compatible'](async () => {
        signal?.throwIfAborted();
        const { complete, listModels } = await client();
        const connection = this.#connection();
        const chosen = this.#chosenModel(connection, prompt.role);
        const model = chosen ?? onlyModel(await listModels(connection, signal));
        return complete(connection, model, prompt, signal);
      }),
    );
  }

  async test(): Promise<ServerTest> {
    const { complete, listModels } = await client();
    const saved = this.#connection();
    const connection = { ...saved, timeoutSeconds: Math.min(saved.timeoutSeconds, TEST_SECONDS) };
    const chosen = MODEL_ROLES.map((role) => this.#chosenModel(connection, role));
    const offered = await listModels(connection).catch((error) => {
      // A restricted key may use models that it may not list.
      if (error instanceof PassingFault || chosen.includes(null)) throw error;
      return [];
    });
    const checks: ServerTest['checks'] = [];
    for (const model of new Set(chosen.map((name) => name ?? onlyModel(offered)))) {
      const start = Date.now();
      const tested = languageModel(Infinity, (prompt) => complete(connection, model, prompt));
      const result = await settle(() => tested.ask(TEST_REQUEST));
      checks.push({ model, milliseconds: Date.now() - start, problem: result.ok ? null : result.problem });
    }
    return { offered, checks };
  }

  #connection(): Connection {
    const setup = this.#file.read();
    if (setup) return { ...setup, key: this.#keys.unseal(setup.url, setup.key) };
    throw new UserError({
      en: 'No server has been set up. Set one up in Settings, under Engines, or use another engine.',
      es: 'No hay ningún servidor configurado. Configura uno en Ajustes, en Motores, o usa otro motor.',
    });
  }

  #chosenModel(server: Server, role: ModelRole): string | null {
    return graphSettings(this.#core)[MODEL_SETTINGS[role]] ?? defaultModel(server, role);
  }
}

function onlyModel([first, ...others]: string[]): string {
  if (first && others.length === 0) return first;
  const list = first ? ` (${[first, ...others].slice(0, MAX_MODELS_NAMED).join(', ')})` : '';
  throw new UserError({
    en: `No model has been chosen for the server. Name one${list} in Settings, under Engines.`,
    es: `No se ha elegido ningún modelo para el servidor. Indica uno${list} en Ajustes, en Motores.`,
  });
}

const badAddress = (): UserError =>
  new UserError({
    en: 'That is not a server address. Give one such as http://localhost:11434, with no user name or password in it.',
    es: 'Eso no es una dirección de servidor. Indica una como http://localhost:11434, sin usuario ni contraseña.',
  });

const keyInTheClear = (host: string): UserError =>
  new UserError({
    en: `A key would travel to ${host} unencrypted. Use its https address.`,
    es: `La clave viajaría a ${host} sin cifrar. Usa su dirección https.`,
  });

const keyNeeded = (host: string): UserError =>
  new UserError({
    en: `${host} needs a key. Enter one: a key is never carried over from another address.`,
    es: `${host} necesita una clave. Introduce una: nunca se reutiliza la clave de otra dirección.`,
  });
