import msgreader from '@kenjiuno/msgreader';
import PostalMime from 'postal-mime';
import { decodeText } from '../storage/decode-text.ts';
import { htmlToMarkdown } from './text/html.ts';

export interface MailFile {
  /** With the sender and the subject above it, as a mail program shows a mail. */
  text: string;
  attachments: { name: string; bytes: Buffer }[];
}

export async function readEml(bytes: Buffer): Promise<MailFile> {
  const { from, subject, html, text, attachments } = await PostalMime.parse(bytes, {
    rfc822Attachments: true,
  });
  if (!from && !subject && !html && !text) throw new Error('Not a mail.');
  return {
    text: written(subject, html, text),
    attachments: attachments
      // The body names the pictures that stand in it.
      .filter(({ related, mimeType }) => !(related && mimeType.startsWith('image/')))
      .map(({ filename, mimeType, content }) => ({
        name:
          mimeType === 'message/rfc822'
            ? `${filename?.replace(/\.eml$/i, '') ?? 'mail'}.eml`
            : (filename ?? mimeType.replace('/', '.')),
        bytes: Buffer.from(content as ArrayBuffer),
      })),
  };
}

export function readMsg(bytes: Buffer): MailFile {
  // A CommonJS module's default export arrives wrapped in Node and in the bundle, but not in Vitest.
  const MsgReader = (msgreader as { default?: typeof msgreader }).default ?? msgreader;
  const reader = new MsgReader(new Uint8Array(bytes).buffer);
  const { error, subject, body, bodyHtml, html, attachments = [] } = reader.getFileData();
  if (error) throw new Error(error);
  return {
    text: written(subject, bodyHtml ?? (html && decodeText(Buffer.from(html))), body),
    attachments: attachments
      .filter(({ attachmentHidden }) => !attachmentHidden)
      .map((attachment) => reader.getAttachment(attachment))
      .map(({ fileName, content }) => ({ name: fileName, bytes: Buffer.from(content) })),
  };
}

/** Only the HTML has the tables, and shows what was struck out. */
function written(subject = '', html?: string | null, text = ''): string {
  return `From:\nSubject: ${subject}\n\n${html ? htmlToMarkdown(html) : text}`;
}
