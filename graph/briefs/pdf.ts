import { range } from 'd3-array';
import {
  extractImages,
  getDocumentProxy,
  getResolvedPDFJS,
  inspectPages,
  registerImageDecoders,
} from 'unpdf';
import type { Note } from './text/notes.ts';
import { layOut, MARKER, type Run } from './pdf-layout.ts';
import { withStruck } from './pdf-struck.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type PdfPage = Awaited<ReturnType<Pdf['getPage']>>;

interface Tag {
  role?: string;
  id?: string;
  children?: Tag[];
}

/** A scanner's stamp or a footer is shorter than this, and the text that a scanner recognised itself is longer. */
const MAX_STAMP_CHARACTERS = 200;
/** Shares of a page. A smaller picture is a logo. */
const SCAN_AREA = 0.3;
const PICTURE_AREA = 0.05;
/** Letters that were turned into shapes take at least this many steps to draw. */
const MIN_DRAWING_STEPS = 50;
const MAX_SCANNED_PAGES = 60;

interface Page {
  number: number;
  runs: Run[];
  kind: 'text' | 'illustrated' | 'scan' | 'drawing';
}

export async function pdfToMarkdown(
  bytes: Buffer,
  note: Note,
): Promise<{ text: string; hasUnreadPages: boolean }> {
  registerImageDecoders();
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const pages: Page[] = [];
    for (const number of range(1, pdf.numPages + 1)) pages.push(await readPage(pdf, number));
    const scans = new Map<number, string>();
    for (const { number } of pages.filter(({ kind }) => kind === 'scan').slice(0, MAX_SCANNED_PAGES)) {
      const text = await recognisePage(pdf, number);
      if (text) scans.set(number, text);
    }

    const name = (key: Parameters<Note>[0], matches: (page: Page) => boolean): boolean => {
      const numbers = pages.filter(matches).map(({ number }) => number);
      if (numbers.length > 0) note(key, { count: numbers.length, pages: numbers.join(', ') });
      return numbers.length > 0;
    };
    name('briefs.note.scannedPages', ({ number }) => scans.has(number));
    name('briefs.note.illustratedPages', ({ kind }) => kind === 'illustrated');
    const hasUnreadPages = name(
      'briefs.note.unreadPages',
      ({ kind, number }) => kind === 'drawing' || (kind === 'scan' && !scans.has(number)),
    );
    const texts = layOut(pages.map(({ runs }) => runs)).flatMap((text, index) => [
      text,
      scans.get(index + 1),
    ]);
    return { text: texts.filter(Boolean).join('\n'), hasUnreadPages };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readPage(pdf: Pdf, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  // Drawing the page is also what loads its fonts.
  const steps = await page.getOperatorList();
  const runs = await withStruck(await runsOf(page), page, steps);
  const { textLength = 0, imageCoverage = 0 } = (await inspectPages(pdf, { pages: [number] })).pages[0] ?? {};
  page.cleanup();

  if (textLength < MAX_STAMP_CHARACTERS && imageCoverage > (textLength > 0 ? SCAN_AREA : 0))
    return { number, runs, kind: 'scan' };
  if (textLength === 0 && steps.fnArray.length > MIN_DRAWING_STEPS) return { number, runs, kind: 'drawing' };
  return { number, runs, kind: imageCoverage > PICTURE_AREA ? 'illustrated' : 'text' };
}

async function runsOf(page: PdfPage): Promise<Run[]> {
  const { Util } = await getResolvedPDFJS();
  const view = page.getViewport({ scale: 1 });
  const itemStarts = new Set(listItemStarts(await page.getStructTree()));
  const runs: Run[] = [];
  let startsItem = false;
  for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
    if (!('str' in item)) startsItem ||= itemStarts.has(item.id);
    else if (item.str.trim()) {
      const [, , c = 0, d = 0, x = 0, y = 0] = Util.transform(view.transform, item.transform) as number[];
      const font = page.commonObjs.has(item.fontName)
        ? (page.commonObjs.get(item.fontName) as { name?: string })
        : {};
      // A browser draws its bullets as shapes, so only the page's tags tell of them.
      const text = startsItem && !/^\d/.test(item.str) && !MARKER.test(item.str) ? `- ${item.str}` : item.str;
      runs.push({
        text,
        x,
        y: -y,
        width: item.width,
        size: Math.hypot(c, d),
        isBold: /bold/i.test(font.name ?? ''),
      });
      startsItem = false;
    }
  }
  return runs;
}

function listItemStarts(tag: Tag | null): string[] {
  const ids = ({ id, children = [] }: Tag): string[] => (id ? [id] : children.flatMap(ids));
  return [
    ...(tag?.role === 'LI' ? ids(tag).slice(0, 1) : []),
    ...(tag?.children ?? []).flatMap(listItemStarts),
  ];
}

/** A scanner may store a page in strips, or its text apart from its background. */
async function recognisePage(pdf: Pdf, number: number): Promise<string> {
  const { recognise } = await import('./ocr.ts');
  const pictures = await extractImages(pdf, number, { format: 'png' });
  (await pdf.getPage(number)).cleanup();
  return pictures
    .sort((a, b) => b.bounds.y - a.bounds.y)
    .flatMap(({ data }) => recognise(data)?.trim() ?? [])
    .join('\n');
}
