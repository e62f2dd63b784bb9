import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, HeadingLevel, Packer, Paragraph, TextRun } from 'docx';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readBrief as readWithNotes } from '../../graph/briefs/read.ts';
import { MAX_CHARACTERS } from '../../graph/briefs/text/refusals.ts';
import { transcriptParts } from '../../graph/briefs/text/transcript.ts';
import { tempFile } from '../support/app.ts';

const CASES = join(import.meta.dirname, '../fixtures/transcript-cases');
const expected: Record<string, { turns: { speaker: string | null; text: string }[] }> = JSON.parse(
  readFileSync(join(CASES, 'expected.json'), 'utf8'),
);
const written = (name: string) =>
  expected[name].turns.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text)).join('\n');
const readBrief = async (paths: string[], pasted: string) => (await readWithNotes(paths, pasted)).text;
const toTranscript = (text: string) => transcriptParts(text, () => {}).join('\n');
const read = (name: string, content: string | Uint8Array) => readBrief([tempFile(name, content)], '');

/** Each page is its lines of text, or null for a picture. */
function pdf(...pages: (string[] | null)[]) {
  const stream = (body: string, keys = '') => `<<${keys}/Length ${body.length}>>stream\n${body}\nendstream`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${5 + at * 2} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>',
    stream('x', '/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8'),
    ...pages.flatMap((lines, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${6 + at * 2} 0 R/Resources<</Font<</F 3 0 R>>/XObject<</I 4 0 R>>>>>>`,
      stream(
        lines ? `BT /F 11 Tf 14 TL 50 800 Td ${lines.map((line) => `(${line})'`).join(' ')} ET` : '/I Do',
      ),
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1');
}

describe.each(Object.keys(expected))('%s', (name) => {
  test('gives its turns', async () => {
    expect(await readBrief([join(CASES, name)], '')).toBe(written(name));
  });

  if (name.endsWith('.docx')) return;
  test('gives the same when pasted, double-spaced or without blank lines', async () => {
    const text = readFileSync(join(CASES, name), 'utf8');
    expect(await readBrief([], text)).toBe(written(name));
    expect(toTranscript(text.replace(/(\r?\n)+/g, '\n'))).toBe(written(name));
    expect(toTranscript(text.replace(/\r?\n/g, '\r\r\n'))).toBe(written(name));
  });
});

test.each(['utf8', 'utf16', 'win1252'])('reads Spanish saved as %s', async (encoding) => {
  const text = 'Íñigo: ¿Y la facturación? Queremos que el año que viene cueste menos de 5.000 € al mes.';
  expect(await read('a.txt', iconv.encode(text, encoding))).toBe(text);
});

test('any speech survives a caption file', () => {
  const speech = fc.stringMatching(/^[A-Z][a-z]{1,8}( [a-z0-9&<>é]{1,8}){2,6}[.?]$/);
  fc.assert(
    fc.property(fc.array(speech, { minLength: 1 }), (texts) => {
      const turns = texts.map((text, at) => ({ name: ['Ana Gil', 'Bo'][at % 2], text }));
      const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const cues = turns.map(({ name, text }) => `0:0:1.0 --> 0:0:2.0\n<v ${name}>${escape(text)}</v>`);
      expect(toTranscript(`WEBVTT\n\n${cues.join('\n\n')}`)).toBe(
        turns.map(({ name, text }) => `${name}: ${text}`).join('\n'),
      );
    }),
    { seed: 5 },
  );
});

test('times before names are dropped, and opening hours in a letter are kept', () => {
  expect(toTranscript('[00:01] Ana: Hello.\n[00:09] Bo: Hi.\n[00:12] Ana: So.')).toBe(
    'Ana: Hello.\nBo: Hi.\nAna: So.',
  );
  const letter = 'We open late.\nMonday 9:00\nTuesday 10:30\nPeople should book online.';
  expect(toTranscript(letter)).toBe(letter);
});

test('a mail thread reads oldest first, with its wrapped lines joined', () => {
  const thread = [
    'Forget the forum.',
    '',
    'On Tue, 4 Mar 2025 at 09:12, Ana Gil wrote:',
    '> We want a forum for the members, where they can swap recipes with',
    '> Ana and with each other.',
  ];
  expect(toTranscript(thread.join('\n'))).toBe(
    'We want a forum for the members, where they can swap recipes with Ana and with each other.\nForget the forum.',
  );
});

test('a Word document keeps its headings and lists, and loses what was struck out', async () => {
  const children = [
    new Paragraph({ text: 'Out of scope', heading: HeadingLevel.HEADING_2 }),
    new Paragraph({ text: 'R&D <portal>', bullet: { level: 0 } }),
    new Paragraph({
      children: [new TextRun('Keep this.'), new TextRun({ text: ' Not this.', strike: true })],
    }),
  ];
  const file = await Packer.toBuffer(new Document({ sections: [{ children }] }));
  expect(await read('a.docx', file)).toBe('## Out of scope\n- R&D <portal>\nKeep this.');
});

test('a sentence runs on across the lines and pages of a PDF', async () => {
  const file = pdf(
    ['Customers should be able to book a canoe on the website and to pay'],
    ['a deposit by card.', 'No app.'],
  );
  expect(await read('a.pdf', file)).toBe(
    'Customers should be able to book a canoe on the website and to pay a deposit by card.\nNo app.',
  );
});

test('a page that cannot be read is named, in both languages', async () => {
  expect(await readWithNotes([tempFile('part.pdf', pdf(['Cover'], null, ['End']))], '')).toEqual({
    text: 'Cover\nEnd',
    notes: [
      {
        en: expect.stringContaining('part.pdf: page 2 is a picture, and was not read'),
        es: expect.stringContaining('part.pdf: la página 2 es una imagen y no se ha leído'),
      },
    ],
  });
});

test('files come in their order, once each, and the pasted text last', async () => {
  const [one, two] = [tempFile('1.txt', 'One.'), tempFile('2.md', '**Two.**')];
  expect(await readBrief([one, two, one], 'Three.')).toBe('One.\nTwo.\nThree.');
});

test.each([
  ['scan.pdf', pdf(null), 'scan.pdf is a scan'],
  ['blank.pdf', pdf([]), 'blank.pdf has no text'],
  ['empty.docx', '', 'empty.docx has no text'],
  ['blank.txt', ' \r\n', 'blank.txt has no text'],
  ['silent.vtt', 'WEBVTT\n\n', 'silent.vtt has no text'],
  ['cut.docx', 'PK\x03\x04', 'cut.docx is damaged'],
  ['cut.pdf', '%PDF-1.4', 'cut.pdf is damaged'],
  ['photo.txt', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'photo.txt is damaged'],
  ['call.mp4', 'x', 'cannot read call.mp4'],
  ['long.txt', 'word '.repeat(MAX_CHARACTERS / 4), 'longer than 600,000 characters'],
])('%s is refused with its cause', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test('no input at all is refused', async () => {
  await expect(readBrief([], ' ')).rejects.toThrow('nothing to read');
});
