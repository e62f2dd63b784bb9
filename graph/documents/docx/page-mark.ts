import { escapeUTF8 } from 'entities/escape';

type Edit = (path: string, change: (xml: string) => string) => void;

const OFFICE = 'http://schemas.openxmlformats.org';
const HEADER = 'headerMark';

/** Puts the mark of a draft or a sample at the top of every header of a Word file, adding one where it has none. */
export function markEveryPage(mark: string, paths: string[], edit: Edit): void {
  const paragraph = `<w:p><w:pPr><w:pStyle w:val="Mark"/></w:pPr><w:r><w:t>${escapeUTF8(mark)}</w:t></w:r></w:p>`;
  for (const path of paths.filter((path) => /^word\/[^/]+\.xml$/.test(path)))
    edit(path, (xml) => xml.replace(/<w:hdr\b[^>]*(?<!\/)>/, (start) => start + paragraph));

  const before = (path: string, end: string, added: string): void =>
    edit(path, (xml) => xml.replace(end, added + end));
  edit(
    `word/${HEADER}.xml`,
    () => `<w:hdr xmlns:w="${OFFICE}/wordprocessingml/2006/main">${paragraph}</w:hdr>`,
  );
  before(
    '[Content_Types].xml',
    '</Types>',
    `<Override PartName="/word/${HEADER}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.header+xml"/>`,
  );
  before(
    'word/_rels/document.xml.rels',
    '</Relationships>',
    `<Relationship Id="${HEADER}" Type="${OFFICE}/officeDocument/2006/relationships/header" Target="${HEADER}.xml"/>`,
  );
  // A section that names no header takes that of the one before it, so only the first can lack one.
  edit('word/document.xml', (xml) =>
    (xml.includes('<w:sectPr') ? xml : xml.replace('</w:body>', '<w:sectPr/></w:body>')).replace(
      /<w:sectPr\b([^>]*?)(?:\/>|>(.*?)<\/w:sectPr>)/s,
      (_, attributes: string, content: string = '') => {
        const lacking = ['default', 'first', 'even'].filter(
          (type) => !new RegExp(`<w:headerReference [^>]*w:type="${type}"`).test(content),
        );
        const added = lacking.map((type) => `<w:headerReference w:type="${type}" r:id="${HEADER}"/>`);
        return `<w:sectPr${attributes}>${added.join('')}${content}</w:sectPr>`;
      },
    ),
  );
}
