import { Document, Header, Packer, Paragraph, TextRun } from 'docx';

/** A firm's Word file. A line that is a list is cut into runs, as Word cuts what was typed in two goes. */
export function wordFile(lines: (string | string[])[], header?: string) {
  const paragraph = (line) => new Paragraph({ children: [line].flat().map((text) => new TextRun(text)) });
  return Packer.toBuffer(
    new Document({
      title: 'Offer to somebody else',
      styles: { default: { heading1: { run: { font: 'Verdana', color: 'AA2200' } } } },
      sections: [
        {
          properties: { titlePage: true },
          headers: header ? { default: new Header({ children: [paragraph(header)] }) } : undefined,
          children: lines.map(paragraph),
        },
      ],
    }),
  );
}
