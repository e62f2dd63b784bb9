import {
  Document,
  Footer,
  Header,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TextRun,
  type FileChild,
  type IStylesOptions,
} from 'docx';
import type { ClientDocument } from '../document.ts';
import { paletteOf, type Palette } from '../palette.ts';
import { blockChildren, fieldParagraphs, fieldRow } from './blocks.ts';
import { rule, type Layout } from './parts.ts';

const PAPER = { A4: { width: 11906, height: 16838 }, Letter: { width: 12240, height: 15840 } };
const MARGIN = 1250;
/** In pixels. */
const LOGO_BOX = { width: 226, height: 60 };

/** It uses fonts that every copy of Word has, since the client may edit it. */
export function toDocx(document: ClientDocument): Promise<Uint8Array> {
  const { title, firm, paper, mark, locale, blocks } = document;
  const layout = { width: PAPER[paper].width - 2 * MARGIN, palette: paletteOf(firm.colour) };
  const page = { size: PAPER[paper], margin: { left: MARGIN, right: MARGIN } };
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
      styles: stylesOf(layout.palette, locale),
      sections: [
        { properties: { page }, headers: marked(), children: cover(document, layout) },
        {
          properties: { page },
          headers: marked(),
          footers: { default: new Footer({ children: [footer] }) },
          children: blocks.flatMap((block, index) => blockChildren(block, blocks[index + 1], layout)),
        },
      ],
    }),
  );
}

function cover(
  { firm: { logo, name }, kind, title, client, parties, facts }: ClientDocument,
  layout: Layout,
): FileChild[] {
  const scale = logo ? Math.min(LOGO_BOX.width / logo.width, LOGO_BOX.height / logo.height) : 1;
  const brand = logo
    ? new ImageRun({
        type: 'png',
        data: Buffer.from(logo.png, 'base64'),
        transformation: { width: logo.width * scale, height: logo.height * scale },
      })
    : new TextRun({ text: name, bold: true, size: 26, color: layout.palette.accent });
  return [
    new Paragraph({ children: [brand], spacing: { after: 3600 } }),
    new Paragraph({ style: 'Value', text: kind }),
    new Paragraph({ heading: 'Title', text: title }),
    new Paragraph({
      style: 'lead',
      text: client,
      spacing: { after: 2200 },
      border: { bottom: { ...rule(layout.palette.brand), size: 18, space: 18 } },
    }),
    fieldRow(
      [...parties.map((party) => fieldParagraphs(party)), facts.flatMap((fact) => fieldParagraphs(fact))],
      layout,
    ),
  ];
}

/** Sizes are in half points. */
function stylesOf({ accent, ink, muted, warning }: Palette, locale: string): IStylesOptions {
  const serif = { font: 'Georgia', color: accent };
  const tight = { spacing: { after: 0, line: 250, lineRule: 'auto' as const } };
  const heading = (before: number, outlineLevel: number): object => ({
    keepNext: true,
    outlineLevel,
    spacing: { before, after: 140 },
  });
  const styles = {
    lead: { run: { font: 'Georgia', size: 25 } },
    note: { run: { size: 16, color: muted } },
    quote: { run: { font: 'Georgia', italics: true }, paragraph: { indent: { left: 340 } } },
    Cell: { run: { size: 18 }, paragraph: tight },
    Label: { run: { size: 15, bold: true, color: muted }, paragraph: tight },
    Value: { run: { bold: true }, paragraph: { spacing: { after: 80 } } },
    Figure: { run: { ...serif, size: 32 }, paragraph: tight },
    Detail: { run: { size: 16, color: muted }, paragraph: tight },
    Mark: { run: { size: 15, bold: true, color: warning } },
  };
  return {
    default: {
      document: {
        run: { font: 'Arial', size: 19, color: ink, language: { value: locale } },
        paragraph: { spacing: { after: 130, line: 290, lineRule: 'auto' as const } },
      },
      title: {
        run: { ...serif, size: 68 },
        paragraph: { spacing: { line: 240, lineRule: 'auto' as const } },
      },
      heading1: { run: { ...serif, size: 38 }, paragraph: heading(480, 0) },
      heading2: { run: { size: 23, bold: true, color: ink }, paragraph: heading(300, 1) },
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
