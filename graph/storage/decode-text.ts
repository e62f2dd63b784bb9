import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** Null when the bytes are not text. */
export function decodeText(bytes: Buffer): string | null {
  const { encoding } = chardet.detect(bytes, { maxBytes: bytes.length || 1, includeEncodings: ENCODINGS });
  return encoding && iconv.decode(bytes, encoding);
}
