import { Document, Packer, patchDetector, patchDocument, type IPatch } from 'docx';
import { decodeXML } from 'entities/decode';
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { UserError } from '../../domain/errors.ts';
import { INLINE_PLACEHOLDERS, PLACEHOLDER } from '../../domain/proposal/placeholders.ts';
import type { Revision } from '../../domain/proposal/revision.ts';
import { localised, type TextKey, type Values } from '../../domain/text/say.ts';
import { compose } from '../compose.ts';
import { contextOf } from '../context.ts';
import { inlineValues } from '../inline-values.ts';
import { paletteOf } from '../palette.ts';
import { printable } from '../printable.ts';
import { bodyChildren } from './blocks.ts';
import { stylesOf } from './file.ts';
import { markEveryPage } from './page-mark.ts';
import { worded } from './parts.ts';

// A proposal inside the firm's own Word file, whose cover, headers, fonts and headings stay as they are.

const BODY = 'proposal';
const MARKERS = [BODY, 'number', 'date', 'author', 'clientDetails', ...INLINE_PLACEHOLDERS];
const DOCUMENT = 'word/document.xml';
const TYPES = '[Content_Types].xml';
/** One with macros says otherwise, and Word would not open it as a .docx. */
const PLAIN_WORD_FILE = /wordprocessingml\.(document|template)\.main\+xml/;
/** A comment or a tracked change, which would go to every client. */
const REVIEW_MARK = /<w:(comment|ins|del|moveFrom|moveTo)[ >]/;
/** The file may have begun as another client's proposal, whose title, fields and first page these keep. */
const OLD_PROPERTIES = /docProps\/(app\.xml|custom\.xml|thumbnail\.\w+)/;
const MAX_UNPACKED_BYTES = 100 * 2 ** 20;
/** Between A4's usual margins, in twentieths of a point. */
const USUAL_WIDTH = 9026;

/** Gives its own words. Throws, naming the cause, if no proposal could be written into it. */
export async function checkTemplate(name: string, bytes: Uint8Array): Promise<string> {
  const refuse = (key: TextKey, values?: Values): never => {
    throw new UserError(localised(key, { name, marker: `{{${BODY}}}`, ...values }));
  };
  const read = async (): Promise<[Unzipped, string[]]> => {
    const parts = unpacked(bytes);
    return [parts, [...(await patchDetector({ data: bytes, trimPlaceholders: true }))]];
  };
  const [parts, markers] = await read().catch(() => refuse('errors.library.damaged'));
  if (!parts[DOCUMENT] || !parts['word/styles.xml'] || !PLAIN_WORD_FILE.test(textOf(parts[TYPES])))
    refuse('errors.library.damaged');
  const worded = Object.entries(parts).flatMap(([path, part]) =>
    /^word\/\w+\.xml$/.test(path) ? [part] : [],
  );
  if (worded.some((part) => REVIEW_MARK.test(textOf(part)))) refuse('errors.library.underReview');
  const paragraphs = worded.flatMap(paragraphsOf);

  if (holdingBody(paragraphsOf(parts[DOCUMENT])).length === 0) refuse('errors.library.noMarker');
  if (holdingBody(paragraphs).join() !== `{{${BODY}}}`) refuse('errors.library.markerNotAlone');
  const unknown = markers.filter((marker) => !MARKERS.includes(marker));
  if (unknown.length > 0)
    refuse('errors.library.unknownMarker', { unknown: listed(unknown), known: listed(MARKERS) });

  return paragraphs.join('\n').replace(PLACEHOLDER, '');
}

function holdingBody(paragraphs: string[]): string[] {
  return paragraphs
    .map((text) => text.replace(PLACEHOLDER, '{{$1}}').trim())
    .filter((text) => text.includes(`{{${BODY}}}`));
}

/** Word keeps a section break in the paragraph before it, and the marker's paragraph is about to be replaced. */
function withBreakApart(xml: string): string {
  const apart = (paragraph: string): string => {
    const [sectionBreak] = /<w:sectPr\b.*<\/w:sectPr>/s.exec(paragraph) ?? [];
    if (!sectionBreak || holdingBody(paragraphsOf(strToU8(paragraph))).length === 0) return paragraph;
    return `${paragraph.replace(sectionBreak, '')}<w:p><w:pPr>${sectionBreak}</w:pPr></w:p>`;
  };
  return xml
    .split(/(?<=<\/w:p>)/)
    .map(apart)
    .join('');
}

export async function intoTemplate(revision: Revision, template: Uint8Array): Promise<Uint8Array> {
  const document = compose(revision);
  const { firm, locale, mark, title, form } = document;
  const context = contextOf(printable(revision));
  const parts = unpacked(template);
  const edit = (path: string, change: (xml: string) => string): void => {
    parts[path] = strToU8(change(textOf(parts[path])));
  };
  const layout = {
    width: widthOf(textOf(parts[DOCUMENT])),
    palette: paletteOf(firm.colour),
    bidirectional: !!form,
  };

  const ours = await Packer.toBuffer(new Document({ styles: stylesOf(layout, locale), sections: [] }));
  edit('word/styles.xml', (xml) => withStyles(xml, textOf(unzipSync(ours)['word/styles.xml'])));
  // Word opens no .docx that calls itself a template, as a .dotx does.
  edit(TYPES, (xml) => xml.replace('.template.main+xml', '.document.main+xml'));
  edit(DOCUMENT, withBreakApart);
  for (const path of Object.keys(parts)) if (OLD_PROPERTIES.test(path)) delete parts[path];
  for (const list of [TYPES, '_rels/.rels'])
    edit(list, (xml) => xml.replace(/<[^<>]*\/>/g, (entry) => (OLD_PROPERTIES.test(entry) ? '' : entry)));
  if (parts['docProps/core.xml'])
    edit('docProps/core.xml', (xml) => xml.replace(/<cp:category>.*?<\/cp:category>/s, ''));
  if (mark) markEveryPage(mark, Object.keys(parts), edit);

  const values = {
    ...inlineValues(context),
    number: context.edition,
    date: context.day(context.issued),
    author: firm.author,
    clientDetails: context.clientDetails,
  };
  const inline = Object.entries(values).map(([marker, value]): [string, IPatch] => [
    marker,
    {
      type: 'paragraph',
      children: worded([{ text: value }], layout).children,
    },
  ]);
  const children = bodyChildren(document, layout);
  return patchDocument({
    outputType: 'uint8array',
    data: zipSync(parts, { level: 0 }),
    // The body goes last, so that no marker is looked for in its words.
    patches: { ...Object.fromEntries(inline), [BODY]: { type: 'file', children } },
    trimPlaceholders: true,
    properties: { title, subject: '', description: '', keywords: '' },
  });
}

function unpacked(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ originalSize }) {
      if ((total += originalSize) > MAX_UNPACKED_BYTES) throw new Error('It unpacks to too much.');
      return true;
    },
  });
}

const textOf = (part: Uint8Array | undefined): string => (part ? strFromU8(part) : '');

const listed = (markers: string[]): string => markers.map((marker) => `{{${marker}}}`).join(' ');

/** Word cuts a paragraph into runs wherever it was edited, even inside a marker. */
function paragraphsOf(part: Uint8Array | undefined): string[] {
  return textOf(part)
    .split('</w:p>')
    .map((xml) =>
      [...xml.matchAll(/<w:t(?: [^>]*)?>([^<]*)|<w:(?:tab|br)\/>/g)]
        .map(([, text = ' ']) => decodeXML(text))
        .join(''),
    )
    .filter((text) => text.trim());
}

/** Of the text, in the file's last section. */
function widthOf(xml: string): number {
  const section = xml.slice(xml.lastIndexOf('<w:sectPr'));
  const length = (element: string, attribute: string): number =>
    Number(new RegExp(`<w:${element} [^>]*?w:${attribute}="(\\d+)"`).exec(section)?.[1]);
  return length('pgSz', 'w') - length('pgMar', 'left') - length('pgMar', 'right') || USUAL_WIDTH;
}

/** Adds the headings and the proposal's own styles that the template does not define, in the template's fonts. */
function withStyles(theirs: string, ours: string): string {
  const styles = ours.matchAll(
    /<w:style [^>]*(w:styleId="\w+")[^>]*><w:name (w:val="(?:Proposal|Heading) \w+").*?<\/w:style>/gis,
  );
  // Word in another language gives a heading another id, and the same name.
  const missing = [...styles]
    .filter(([, ...keys]) => !keys.some((key) => theirs.toLowerCase().includes(key.toLowerCase())))
    .map(([style]) => style.replace(/<w:rFonts [^>]*>/, ''));
  return theirs.replace('</w:styles>', `${missing.join('')}</w:styles>`);
}
