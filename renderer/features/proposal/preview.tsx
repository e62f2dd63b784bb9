import { LoaderCircle } from 'lucide-react';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Proposal } from '../../../graph/domain/revision.ts';
import { useLocalise } from '../../i18n.ts';
import { reportError } from '../../stores/notices.ts';
import { Callout } from '../../ui/status.tsx';
import { useMessages } from './messages.ts';
import { usePrinted } from './use-printed.ts';

const SHAPES = { A4: '210 / 297', Letter: '8.5 / 11' };

export function Preview({
  id,
  proposal,
  paused,
}: {
  id: string;
  proposal: Proposal;
  paused: boolean;
}): ReactNode {
  const say = useMessages();
  const localise = useLocalise();
  const { pdf, error, stale } = usePrinted(id, proposal, paused);
  return (
    <div className="relative flex min-w-0 flex-5 flex-col border-l bg-canvas">
      <section
        aria-label={say.preview}
        aria-busy={stale}
        tabIndex={0}
        className="min-h-0 grow space-y-3 overflow-y-scroll p-4"
      >
        {error && <Callout tone="red">{localise(error)}</Callout>}
        {pdf &&
          Array.from({ length: pdf.numPages }, (_, index) => (
            <Page key={index} pdf={pdf} number={index + 1} shape={SHAPES[proposal.paper]} />
          ))}
      </section>
      {stale && (
        <div className="floating absolute right-5 bottom-3 flex items-center gap-1.5 px-2 py-1 text-xs text-muted">
          <LoaderCircle size={12} className="animate-spin" />
          {say.printing}
        </div>
      )}
    </div>
  );
}

/** Only pages near the view are drawn, and each keeps its old picture until the new one is ready. */
function Page({ pdf, number, shape }: { pdf: PDFDocumentProxy; number: number; shape: string }): ReactNode {
  const say = useMessages();
  const sheet = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);

  useEffect(() => {
    if (!sheet.current) return;
    const watch = new IntersectionObserver((entries) => setNear(!!entries.at(-1)?.isIntersecting), {
      root: sheet.current.parentElement,
      rootMargin: '50%',
    });
    watch.observe(sheet.current);
    return () => watch.disconnect();
  }, []);

  useEffect(() => {
    const holder = sheet.current;
    if (!near || !holder) return holder?.replaceChildren();
    let wanted = true;
    draw(pdf, number, holder.clientWidth * Math.max(2, devicePixelRatio)).then(
      (canvas) => wanted && holder.replaceChildren(canvas),
      (error) => wanted && reportError(error),
    );
    return () => {
      wanted = false;
    };
  }, [pdf, number, near]);

  return (
    <div
      ref={sheet}
      role="img"
      aria-label={say.page(number, pdf.numPages)}
      className="mx-auto max-w-200 overflow-hidden bg-[#fff] shadow-sm *:w-full"
      style={{ aspectRatio: shape }}
    />
  );
}

async function draw(pdf: PDFDocumentProxy, number: number, width: number): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: viewport.width,
    height: viewport.height,
  });
  await page.render({ canvas, viewport }).promise;
  return canvas;
}
