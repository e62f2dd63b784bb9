import { EventEmitter } from 'node:events';
import type { EventName } from '../contract/index.ts';
import type { EventBus } from './core.ts';

export type EventListener = (name: EventName, payload: unknown) => void;

/** A bus that also tells `everything` of each event. */
export function createEventBus(everything: EventListener): EventBus {
  const emitter = new EventEmitter();
  const emit = emitter.emit.bind(emitter);
  emitter.emit = (name: EventName, payload: unknown) => {
    everything(name, payload);
    return emit(name, payload);
  };
  return emitter as unknown as EventBus;
}
