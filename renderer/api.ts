import type { FileRef } from '../graph/contract/command.ts';
import type { Bridge, Call, EventName, Events } from '../graph/contract/index.ts';
import { unwrap } from '../graph/domain/errors.ts';

declare global {
  interface Window {
    precedent: Bridge;
  }
}

export const call = (async (name, input) => unwrap(await window.precedent.call(name, input))) as Call;

export async function grant(file: File): Promise<FileRef> {
  return unwrap(await window.precedent.grant(file));
}

const events = new EventTarget();
window.precedent.onEvent((name, detail) => events.dispatchEvent(new CustomEvent(name, { detail })));

/** Gives the function that stops listening. */
export function on<Name extends EventName>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): () => void {
  const relay = (event: Event): void => listener((event as CustomEvent).detail);
  events.addEventListener(name, relay);
  return () => events.removeEventListener(name, relay);
}
