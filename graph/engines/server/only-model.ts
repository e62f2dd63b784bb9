import { UserError } from '../../domain/errors.ts';

const MAX_MODELS_NAMED = 12;

/** A server that lists one model needs none to be chosen. */
export function onlyModel([first, ...others]: string[]): string {
  if (first && others.length === 0) return first;
  const list = first ? ` (${[first, ...others].slice(0, MAX_MODELS_NAMED).join(', ')})` : '';
  throw new UserError({
    en: `No model has been chosen for the server. Name one${list} in Settings, under Engines.`,
    es: `No se ha elegido ningún modelo para el servidor. Indica uno${list} en Ajustes, en Motores.`,
  });
}
