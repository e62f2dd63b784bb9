import { extname } from 'node:path';
import { UserError } from '../domain/errors.ts';
import { decodeText } from '../storage/decode-text.ts';
import type { Localised } from '../domain/text/language.ts';
import { localised } from '../domain/text/say.ts';
import { htmlToMarkdown } from './text/html.ts';
import type { MailFile } from './mail-files.ts';
import type { Note } from './text/notes.ts';
import { refusals } from './text/refusals.ts';
import { transcriptParts } from './text/transcript.ts';

interface File {
  name: string;
  bytes: Buffer;
  note: Note;
}

const PICTURE = /\.(?:png|jpe?g)$/i;

/** The headers of a mail's source, which "Show original" offers as text. */
const MAIL_SOURCE = /^\s*(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*){1,200}?(?:MIME-Version|Content-Type):/i;

/** By extension. The large libraries load when a file needs them. */
const READERS: [RegExp, (file: File) => Promise<string | MailFile>][] = [
  [/^(?:|\.(?:txt|text|md|markdown|vtt|srt|sbv))$/, (file) => textOrMail(textOf(file), file.bytes)],
  [/^\.html?$/, async (file) => htmlToMarkdown(textOf(file))],
  [/^\.docx$/, async ({ bytes, note }) => (await import('./docx.ts')).docxToMarkdown(bytes, note)],
  [/^\.eml$/, async ({ bytes }) => (await import('./mail-files.ts')).readEml(bytes)],
  [/^\.msg$/, async ({ bytes }) => (await import('./mail-files.ts')).readMsg(bytes)],
  [/^\.pdf$/, pdfText],
  [PICTURE, pictureText],
];

export function readerFor(name: string): (typeof READERS)[number][1] {
  const [, reader] = READERS.find(([extension]) => extension.test(extname(name).toLowerCase())) ?? [];
  if (!reader) throw refusals.unsupported(name);
  return reader;
}

/** The parts of a file's transcript, oldest first. Adds to `notes` whatever it leaves out. */
export async function fileParts(name: string, bytes: Buffer, notes: Localised[]): Promise<string[]> {
  const read = readerFor(name);
  if (bytes.length === 0) throw refusals.empty(name);
  const note = noteOn(name, notes);
  const content = await read({ name, bytes, note }).catch((error: Error) => {
    if (error instanceof UserError) throw error;
    throw error.name === 'PasswordException' ? refusals.locked(name) : refusals.damaged(name);
  });
  const parts = await partsOf(content, note, notes);
  if (!parts.some(Boolean)) throw refusals.empty(name);
  return parts;
}

export async function pastedParts(text: string, notes: Localised[]): Promise<string[]> {
  return partsOf(
    await textOrMail(text, Buffer.from(text.trimStart())),
    noteOn(localised('briefs.pasted'), notes),
    notes,
  );
}

function noteOn(name: string | Localised, notes: Localised[]): Note {
  return (key, values) => notes.push(localised(key, { ...values, name }));
}

async function partsOf(content: string | MailFile, note: Note, notes: Localised[]): Promise<string[]> {
  if (typeof content === 'string') return transcriptParts(content, note);
  const { text, attachments } = content;
  const parts = transcriptParts(text, note);
  const attached: string[] = [];
  for (const { name, bytes } of attachments) {
    // An attached picture is mostly a logo or a screen of some other product, whose words are no request.
    if (PICTURE.test(name)) {
      note('briefs.note.attachedPicture', { attachment: name });
      continue;
    }
    try {
      attached.push(...(await fileParts(name, bytes, notes)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      note('briefs.note.attachment', { attachment: name, cause: error.problem.text });
    }
  }
  // The mail may amend what it encloses, so it has the last word.
  const isOnlySubject = parts.length === 1 && parts[0]?.startsWith('# ');
  return parts.toSpliced(isOnlySubject ? 1 : -1, 0, ...attached);
}

async function textOrMail(text: string, bytes: Buffer): Promise<string | MailFile> {
  return MAIL_SOURCE.test(text) ? (await import('./mail-files.ts')).readEml(bytes) : text;
}

function textOf({ name, bytes }: File): string {
  const text = decodeText(bytes);
  if (text === null) throw refusals.damaged(name);
  return text;
}

async function pdfText({ name, bytes, note }: File): Promise<string> {
  const { text, hasUnreadPages } = await (await import('./pdf.ts')).pdfToMarkdown(bytes, note);
  if (!text && hasUnreadPages) throw refusals.illegible(name);
  return text;
}

async function pictureText({ name, bytes, note }: File): Promise<string> {
  const text = (await import('./ocr.ts')).recognise(bytes);
  if (!text) throw refusals.illegible(name);
  note('briefs.note.scannedPicture');
  return text;
}
