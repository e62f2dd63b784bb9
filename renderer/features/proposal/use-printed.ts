import type { PDFDocumentProxy } from 'pdfjs-dist';
import { useEffect, useRef, useState } from 'react';
import { call } from '../../api.ts';
import { afterSaving } from '../../stores/autosave.ts';

const PAUSE_MS = 250;

interface Printed {
  pdf: PDFDocumentProxy | null;
  error?: unknown;
  /** The `content` that was last printed. */
  of: unknown;
}

/** The real PDF, printed again after a pause whenever `content` changes, and never twice at once. */
export function usePrinted(
  id: string,
  content: unknown,
  paused: boolean,
): Omit<Printed, 'of'> & { stale: boolean } {
  const [{ pdf, error, of }, setPrinted] = useState<Printed>({ pdf: null, of: null });
  const queue = useRef<Promise<void>>(null);

  useEffect(() => {
    if (paused) return;
    let wanted = true;
    const print = async (): Promise<void> => {
      if (!wanted) return;
      try {
        const [data, { openPdf }] = await Promise.all([
          afterSaving(() => call('proposals.preview', { id })),
          import('./pdf.ts'),
        ]);
        const pdf = await openPdf(data);
        if (wanted) setPrinted({ pdf, of: content });
        else await pdf.destroy();
      } catch (error) {
        if (wanted) setPrinted({ pdf: null, error, of: content });
      }
    };
    const timer = setTimeout(
      () => (queue.current = Promise.resolve(queue.current).then(print)),
      queue.current ? PAUSE_MS : 0,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, content, paused]);

  useEffect(() => () => void pdf?.destroy(), [pdf]);
  return { pdf, error, stale: of !== content };
}
