import {
  Document,
  Footer,
  Header,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TextRun,
  type IStylesOptions,
} from 'docx';
import type { ClientDocument } from '../document.ts';
import { paletteOf } from '../palette.ts';
import { bodyChildren } from './blocks.ts';
import { brandOf, cover } from './cover.ts';
import { letterhead } from './letter.ts';
import type { Layout } from './parts.ts';

const PAPER = { A4: { width: 11906, height: 16838 }, Letter: { width: 12240, height: 15840 } };
const MARGIN = 1250;
const LETTER_MARGIN = { left: 1130, right: 1130, top: 900, bottom: 1000, header: 450, footer: 500 };

/** It uses fonts that every copy of Word has, since the client may edit it. */
export function toDocx(document: ClientDocument): Promise<Uint8Array> {
  const { title, firm, paper, mark, locale, form } = document;
  const compact = form === 'letter';
  const margin = compact ? LETTER_MARGIN : { left: MARGIN, right: MARGIN };
  const layout = {
    width: PAPER[paper].width - 2 * margin.left,
    palette: paletteOf(firm.colour),
    form,
    bidirectional: !!form,
  };
  const page = { size: PAPER[paper], margin };
  const marked = (): { default: Header } => ({
    default: new Header({ children: [new Paragraph({ style: 'Mark', text: mark })] }),
  });
  const footer = new Paragraph({
    style: 'Detail',
    tabStops: [{ type: 'right', position: layout.width }],
    children: [
      new TextRun({ children: [document.footer, new Tab()] }),
      new TextRun({ children: [PageNumber.CURRENT, ' / ', PageNumber.TOTAL_PAGES] }),
    ],
  });
  return Packer.toBuffer(
    new Document({
      title,
      creator: firm.name || title,
      lastModifiedBy: firm.name || title,
      styles: stylesOf(layout, locale),
      sections: [
        ...(compact ? [] : [{ properties: { page }, headers: marked(), children: cover(document, layout) }]),
        {
          properties: { page },
          headers: marked(),
          footers: { default: new Footer({ children: [footer] }) },
          children: [
            ...(compact ? letterhead(document, brandOf(document, layout), layout) : []),
            ...bodyChildren(document, layout),
          ],
        },
      ],
    }),
  );
}

/** Sizes are in half points. */
export function stylesOf({ palette, form }: Layout, locale: string): IStylesOptions {
  const { accent, ink, muted, warning } = palette;
  const sized = (usual: number, inLetter: number): number => (form === 'letter' ? inLetter : usual);
  const serif = { font: 'Georgia', color: accent };
  const tight = { spacing: { after: 0, line: sized(250, 240), lineRule: 'auto' as const } };
  const heading = (before: number, outlineLevel: number): object => ({
    keepNext: true,
    outlineLevel,
    spacing: { before: sized(before, before / 2), after: sized(140, 60) },
  });
  const styles = {
    lead: { run: { font: 'Georgia', size: 25 } },
    note: { run: { size: 16, color: muted } },
    quote: { run: { font: 'Georgia', italics: true }, paragraph: { indent: { left: 340 } } },
    Cell: { run: { size: sized(18, 17) }, paragraph: tight },
    Label: { run: { size: 15, bold: true, color: muted }, paragraph: tight },
    Value: { run: { bold: true }, paragraph: { spacing: { after: 80 } } },
    Figure: { run: { ...serif, size: sized(32, 28) }, paragraph: tight },
    Detail: { run: { size: 16, color: muted }, paragraph: tight },
    Mark: { run: { size: 15, bold: true, color: warning } },
  };
  return {
    default: {
      document: {
        run: { font: 'Arial', size: sized(19, 18), color: ink, language: { value: locale } },
        paragraph: { spacing: { after: sized(130, 90), line: sized(290, 260), lineRule: 'auto' as const } },
      },
      title: {
        run: { ...serif, size: sized(68, 44) },
        paragraph: { spacing: { line: 240, lineRule: 'auto' as const } },
      },
      heading1: { run: { ...serif, size: sized(38, 26) }, paragraph: heading(480, 0) },
      heading2: { run: { size: sized(23, 20), bold: true, color: ink }, paragraph: heading(300, 1) },
      heading3: { run: { size: 19, bold: true, color: ink }, paragraph: heading(220, 2) },
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal' },
      ...Object.entries(styles).map(([id, style]) => ({
        id,
        name: `Proposal ${id.toLowerCase()}`,
        basedOn: 'Normal',
        ...style,
      })),
    ],
  };
}
