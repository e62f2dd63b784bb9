import { basename, resolve } from 'node:path';
import type { FileRef } from '../contract/command.ts';
import { UserError } from '../domain/errors.ts';

type Access = 'read' | 'write' | 'folder';

/** The paths that the user has chosen, each for one kind of access. Commands reach no others. */
export class FileGrants {
  readonly #granted = new Map<string, { path: string; access: Access }>();

  grant(path: string, access: Access): FileRef {
    const token = crypto.randomUUID();
    this.#granted.set(token, { path: resolve(path), access });
    return { token, name: basename(path) };
  }

  pathOf(file: FileRef, access: Access): string {
    const grant = this.#granted.get(file.token);
    if (grant?.access === access) return grant.path;
    throw new UserError({
      en: `Precedent has not been given ${file.name}. Choose it again.`,
      es: `Precedent no tiene acceso a ${file.name}. Vuelve a elegirlo.`,
    });
  }
}
