import { getDocument, PDFWorker, type PDFDocumentProxy } from 'pdfjs-dist';
import PdfWorker from 'pdfjs-dist/build/pdf.worker.min.mjs?worker';

const worker = PDFWorker.create({ port: new PdfWorker() });

export function openPdf(data: Uint8Array): Promise<PDFDocumentProxy> {
  return getDocument({ data, worker, isEvalSupported: false, useWasm: false }).promise;
}
