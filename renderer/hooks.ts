import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import type { EventName, Events } from '../graph/contract/index.ts';
import { on } from './api.ts';

export function useEvent<Name extends EventName>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): void {
  const latest = useEffectEvent(listener);
  // A plain effect may run after the screen shows, and miss what the person does first.
  useLayoutEffect(() => on(name, (payload) => latest(payload)), [name]);
}

/** Places the keyboard on a screen as it appears, unless the person is already at work on it or in a dialog. */
export function useFirstFocus(focus: () => unknown): void {
  const latest = useEffectEvent(focus);
  useEffect(() => {
    // A grid has no rows until it has been measured.
    const frame = requestAnimationFrame(
      () => document.activeElement?.closest('main, [role=dialog]') ?? latest(),
    );
    return () => cancelAnimationFrame(frame);
  }, []);
}

/** When the person comes back to the window, the command line may have changed the workspace. */
export function useReturn(listener: () => unknown): void {
  const latest = useEffectEvent(listener);
  useEffect(() => {
    const relay = (): unknown => latest();
    addEventListener('focus', relay);
    return () => removeEventListener('focus', relay);
  }, []);
}
