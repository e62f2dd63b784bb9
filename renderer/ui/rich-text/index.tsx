import { lazy, Suspense, type ReactNode } from 'react';
import type { Props } from './props.ts';

const Editor = lazy(async () => ({ default: (await import('./editor.tsx')).Editor }));

/** Markdown in, Markdown out. It fills a flex column, and its libraries load when it is first shown. */
export function RichTextEditor(props: Props): ReactNode {
  return (
    <Suspense fallback={<div aria-busy className="grow" />}>
      <Editor {...props} />
    </Suspense>
  );
}
