import { z } from 'zod';
import type { KeyState } from '../../contract/engines.ts';
import { UserError } from '../../domain/errors.ts';
import type { Secrets } from '../host.ts';

/** What is written down: the key as the keychain encrypted it, or only the fact that there was one. */
export const sealedKeySchema = z.object({ encrypted: z.base64().nullable() }).nullable();
export type SealedKey = z.infer<typeof sealedKeySchema>;

/** By address. They outlive a workspace, and end with the process. */
const inMemory = new WeakMap<Secrets, Map<string, string>>();

/** A key goes only to the address that it was given for, and is never written in the clear. */
export class Keys {
  readonly #secrets: Secrets;
  readonly #held: Map<string, string>;

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
    this.#held = inMemory.get(secrets) ?? new Map();
    inMemory.set(secrets, this.#held);
  }

  seal(url: string, key: string): SealedKey {
    checkForm(key);
    if (this.#secrets.available()) return { encrypted: this.#secrets.encrypt(key).toString('base64') };
    this.#held.set(url, key);
    return { encrypted: null };
  }

  forget(): void {
    this.#held.clear();
  }

  /** Does not open the keychain, which may ask for a password. */
  state(url: string, sealed: SealedKey): KeyState {
    if (!sealed) return 'none';
    if (sealed.encrypted) return 'keychain';
    if (this.#held.has(url)) return 'memory';
    return process.env.PRECEDENT_API_KEY ? 'environment' : 'missing';
  }

  unseal(url: string, sealed: SealedKey): string | null {
    if (!sealed) return null;
    const key =
      this.#decrypt(sealed.encrypted) ?? this.#held.get(url) ?? process.env.PRECEDENT_API_KEY?.trim();
    if (key) return checkForm(key);
    const { host } = new URL(url);
    throw new UserError({
      en: `The key for ${host} is not at hand, because this system's keychain is missing or locked. Enter it again in Settings, under Engines, or set PRECEDENT_API_KEY.`,
      es: `La clave de ${host} no está disponible, porque el llavero del sistema falta o está bloqueado. Introdúcela de nuevo en Ajustes, en Motores, o define PRECEDENT_API_KEY.`,
    });
  }

  #decrypt(encrypted: string | null): string | null {
    try {
      return encrypted && this.#secrets.decrypt(Buffer.from(encrypted, 'base64'));
    } catch {
      return null;
    }
  }
}

function checkForm(key: string): string {
  if (/^[!-~]+$/.test(key)) return key;
  throw new UserError({
    en: 'A key has no spaces or special letters. Copy it again, whole and alone.',
    es: 'Una clave no lleva espacios ni letras especiales. Cópiala de nuevo, entera y sola.',
  });
}
