import type { ComponentType, ReactNode } from 'react';
import { create } from 'zustand';
import { reportError } from '../stores/notices.ts';

/** A component whose module loads when it is first shown. `React.lazy` would hold it back for 300 ms. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const useLoaded = create<{ Part?: ComponentType<Props> }>(() => ({}));
  let loading: Promise<void> | undefined;
  return function LazyPart(props: Props): ReactNode {
    const { Part } = useLoaded();
    loading ??= load().then((Part) => useLoaded.setState({ Part }), reportError);
    return Part && <Part {...props} />;
  };
}
