import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];

const EVIDENCE_BYTES = 4 * 2 ** 20;

/** Null when the bytes are not text. */
export function decodeText(bytes: Buffer): string | null {
  const { encoding } = chardet.detect(bytes, { maxBytes: EVIDENCE_BYTES, includeEncodings: ENCODINGS });
  return encoding && iconv.decode(bytes, encoding);
}
