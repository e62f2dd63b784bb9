import type { PDFDocumentProxy } from 'pdfjs-dist';

export async function draw(pdf: PDFDocumentProxy, number: number, width: number): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: viewport.width,
    height: viewport.height,
  });
  await page.render({ canvas, viewport }).promise;
  return canvas;
}

/** Where the outline puts a heading: its page, from 0, and how far down it, from 0 to 1. */
export async function placeOf(
  pdf: PDFDocumentProxy,
  heading: string,
): Promise<{ page: number; down: number } | null> {
  const entries = ((await pdf.getOutline()) ?? []).flatMap((entry) => [entry, ...entry.items]);
  const destination = entries.find(({ title }) => title === heading)?.dest;
  if (!Array.isArray(destination)) return null;
  const [reference, , , fromBottom] = destination;
  const page = await pdf.getPageIndex(reference);
  const { height } = (await pdf.getPage(page + 1)).getViewport({ scale: 1 });
  return { page, down: 1 - fromBottom / height };
}
