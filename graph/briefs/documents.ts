import { decodeHTML } from 'entities';

/** Headings and list items keep Markdown's marks, because "Out of scope" governs the list under it. */
export async function docxText(buffer: Buffer): Promise<string> {
  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const { value: html } = await mammoth.convertToHtml(
    { buffer },
    { convertImage, styleMap: ['strike => !'] },
  );
  const text = html
    .replace(/<tr>.*?<\/tr>/gs, (row) => `|${row.replace(/<\/t[dh]>/g, ' |').replace(/<[^>]*>/g, ' ')}\n\n`)
    .replace(/<h(\d)>/g, (_, level) => `${'#'.repeat(Number(level))} `)
    .replaceAll('<li>', '\n- ')
    .replaceAll('<br />', '\n')
    .replace(/<\/(?:p|h\d|li)>/g, '\n\n')
    .replace(/<[^>]*>/g, '');
  return decodeHTML(text);
}

/** The text of each page. A page that is only a picture gives null. */
export async function pdfPages(bytes: Buffer): Promise<(string | null)[]> {
  const { extractText, getDocumentProxy, getResolvedPDFJS } = await import('unpdf');
  const { OPS } = await getResolvedPDFJS();
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const isPicture = async (number: number): Promise<boolean> =>
    (await (await pdf.getPage(number)).getOperatorList()).fnArray.includes(OPS.paintImageXObject);
  try {
    const { text: pages } = await extractText(pdf);
    return await Promise.all(
      pages.map(async (text, index) => (!text.trim() && (await isPicture(index + 1)) ? null : text)),
    );
  } finally {
    await pdf.loadingTask.destroy();
  }
}
