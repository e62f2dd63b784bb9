import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { CommandName, EventName, Events, InputOf, OutputOf } from '../graph/contract/index.ts';
import { call, on } from './api.ts';
import { reportError } from './stores/notices.ts';

export function useEvent<Name extends EventName>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): void {
  const latest = useEffectEvent(listener);
  // A plain effect may run after the screen shows, and miss what the person does first.
  useLayoutEffect(() => on(name, (payload) => latest(payload)), [name]);
}

/** When the person comes back to the window, the command line may have changed the workspace. */
export function useReturn(listener: () => unknown): void {
  useEffect(() => {
    addEventListener('focus', listener);
    return () => removeEventListener('focus', listener);
  }, [listener]);
}

/** A command's answer, asked for again when its input changes or one of the events arrives. */
export function useQuery<Name extends CommandName>(
  name: Name,
  input: InputOf<Name>,
  refreshOn: EventName[] = [],
): { data: OutputOf<Name> | undefined; refresh: () => void } {
  const [data, setData] = useState<OutputOf<Name>>();
  const [version, setVersion] = useState(0);
  const refresh = useCallback(() => setVersion((last) => last + 1), []);
  const request = JSON.stringify([name, input]);
  const events = refreshOn.join();
  const ask = useEffectEvent(() =>
    (call as (name: Name, input: unknown) => Promise<OutputOf<Name>>)(name, input),
  );

  useEffect(() => {
    let current = true;
    ask().then((answer) => current && setData(() => answer), reportError);
    return () => {
      current = false;
    };
  }, [request, version]);

  useEffect(() => {
    const stops = (events.split(',') as EventName[]).map((event) => on(event, refresh));
    return () => stops.forEach((stop) => stop());
  }, [events, refresh]);

  return { data, refresh };
}
