import { ImageRun, Paragraph, TableCell, TableRow, TextRun, type FileChild } from 'docx';
import type { ClientDocument } from '../document.ts';
import { fieldParagraphs, fieldRow } from './blocks.ts';
import { grid, rule, worded, type Layout } from './parts.ts';

/** In pixels. */
const LOGO_BOX = { width: 226, height: 60 };

export function brandOf({ firm: { logo, name } }: ClientDocument, layout: Layout): ImageRun | TextRun {
  const scale = logo ? Math.min(LOGO_BOX.width / logo.width, LOGO_BOX.height / logo.height) : 1;
  return logo
    ? new ImageRun({
        type: 'png',
        data: Buffer.from(logo.png, 'base64'),
        transformation: { width: logo.width * scale, height: logo.height * scale },
      })
    : new TextRun({ text: name, bold: true, size: 26, color: layout.palette.accent });
}

export function cover(document: ClientDocument, layout: Layout): FileChild[] {
  const { form, parties, facts } = document;
  return [
    new Paragraph({ children: [brandOf(document, layout)], spacing: { after: form ? 500 : 3600 } }),
    ...(form ? titleField : plainTitle)(document, layout),
    fieldRow(
      [
        ...parties.map((party) => fieldParagraphs(party, layout)),
        facts.flatMap((fact) => fieldParagraphs(fact, layout)),
      ],
      layout,
    ),
  ];
}

/** In the firm's colour, as on the PDF's cover. */
function titleField({ kind, title, client }: ClientDocument, layout: Layout): FileChild[] {
  const { brand, onBrand } = layout.palette;
  const cell = new TableCell({
    shading: { fill: brand },
    verticalAlign: 'bottom',
    margins: { top: 600, bottom: 600, left: 600, right: 600 },
    children: [
      new Paragraph({ style: 'Value', ...worded(kind, layout, onBrand) }),
      new Paragraph({ heading: 'Title', ...worded(title, layout, onBrand) }),
      new Paragraph({ style: 'lead', ...worded(client, layout, onBrand) }),
    ],
  });
  const row = new TableRow({ height: { value: 7600, rule: 'atLeast' }, children: [cell] });
  return [grid([layout.width], [row]), new Paragraph({})];
}

/** As release 0.1.0 set it. */
function plainTitle({ kind, title, client }: ClientDocument, layout: Layout): FileChild[] {
  return [
    new Paragraph({ style: 'Value', text: kind }),
    new Paragraph({ heading: 'Title', ...worded(title, layout) }),
    new Paragraph({
      style: 'lead',
      ...worded(client, layout),
      spacing: { after: 2200 },
      border: { bottom: { ...rule(layout.palette.brand), size: 18, space: 18 } },
    }),
  ];
}
