import { app, session, WebContentsView } from 'electron';
import { APP_ORIGIN, APP_SCHEME } from './security.ts';

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:",
};

const pages = new Map<string, string>();

/** A view with no window prints, so this works with no display. */
export async function printPdf(html: string): Promise<Uint8Array> {
  await app.whenReady();
  const printing = session.fromPartition('print');
  if (!printing.protocol.isProtocolHandled(APP_SCHEME)) {
    printing.protocol.handle(APP_SCHEME, ({ url }) => new Response(pages.get(url), { headers: HEADERS }));
  }
  const url = `${APP_ORIGIN}/${crypto.randomUUID()}`;
  const view = new WebContentsView({
    webPreferences: { session: printing, sandbox: true, javascript: false },
  });
  pages.set(url, html);
  try {
    await view.webContents.loadURL(url);
    return await view.webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    pages.delete(url);
    view.webContents.close();
  }
}
