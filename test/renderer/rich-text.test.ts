import { getSchema } from '@tiptap/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filled } from '../../graph/documents/prose.ts';
import { readText } from '../../graph/domain/proposal/markdown/read.ts';
import { fromDocument } from '../../renderer/ui/rich-text/from-document.ts';
import { Figure, Picture, Section, TEXT } from '../../renderer/ui/rich-text/schema.ts';
import { toDocument } from '../../renderer/ui/rich-text/to-document.ts';
import { revisionOf, runOf } from '../support/proposal.ts';

const RUNS = { seed: 18, numRuns: 1000 };
const schema = getSchema([...TEXT, Figure, Section, Picture]);
const VALUES = { total: '€3,872', net: '€3,200', client: 'Sela & *Sons*' };

function open(text: string, pictures = {}) {
  const document = schema.nodeFromJSON(toDocument({ text, pictures }));
  document.check();
  return document;
}

/** What a reader can see: each letter with its style. White space has none, and none shows at the end of a line. */
function seen(spans) {
  const letters = spans.flatMap(({ text, bold, italic }) =>
    [...text].map((letter) => (letter.trim() ? `${bold ? '𝐁' : ''}${italic ? '𝐼' : ''}${letter}` : letter)),
  );
  return letters
    .join('')
    .replace(/[^\S\n]+$/gm, '')
    .replace(/^\n+|\n+$/g, '');
}

function printed(text: string) {
  const blocks = readText(`Before\n\n${text}`, {}).map((part) =>
    part.kind === 'section' ? part : filled(part, VALUES),
  );
  const oneLine = (words: string) => words.replaceAll('\n', ' ').trim();
  return blocks
    .flatMap((block) => {
      if (block.kind === 'paragraph') return seen(block.spans) ? { ...block, spans: seen(block.spans) } : [];
      if (block.kind === 'list')
        return { items: block.items.map((item) => ({ ...item, spans: seen(item.spans) })) };
      if (block.kind === 'heading') return { ...block, text: oneLine(block.text) };
      if (block.kind !== 'table') return block;
      return {
        columns: block.columns.map((column) => ({ ...column, title: oneLine(column.title) })),
        rows: block.rows.map((row) => ({ ...row, cells: row.cells.map(oneLine) })),
      };
    })
    .slice(1);
}

const SIGNS = [...'*_`~\\[]()<>{}|&#!:.-+="\'/@ \u00a0\t', '**', '***', '__', '~~', '  ', '1.', '2)', '---'];
const WORDS = [
  'a',
  'word',
  'é',
  '12',
  '€5',
  'שלום',
  '😀',
  'www.a.com',
  'WWW.b.es',
  'https://a.b/c_d',
  'a_b@c.de',
];
const MARKUP = [
  '{{total}}',
  '{{ client }}',
  '{{price}}',
  '{{nothing}}',
  '<b>',
  '</b>',
  '&amp;',
  '&#65;',
  '<!--',
  '-->',
];
const LINKS = [
  '[text](http://a.b)',
  '![alt](http://a.b/c.png)',
  '![](picture:a)',
  '[ref]',
  '<http://a.b>',
  '`{{net}}`',
];
const words = (maxLength: number) =>
  fc
    .array(
      fc.oneof(
        ...[SIGNS, SIGNS, WORDS, WORDS, [...MARKUP, ...LINKS]].map((some) => fc.constantFrom(...some)),
      ),
      { maxLength },
    )
    .map((pieces) => pieces.join(''));

const STARTS = [
  '',
  '',
  '',
  '# ',
  '#### ',
  '- ',
  '* ',
  '1. ',
  '7) ',
  '- [x] ',
  '> ',
  '> - ',
  '  ',
  '  - ',
  '   2. ',
  '    ',
  '      - ',
  '| ',
];
const LINES = [
  '',
  '',
  '',
  '```',
  '---',
  '===',
  '{{scope}}',
  ' {{ pagebreak }}',
  '| a | b |\n|---|--:|',
  '[ref]: http://a.b',
  '<div>',
];
const emphasised = fc
  .tuple(fc.constantFrom('', '*', '**', '_', '***'), words(3))
  .map(([sign, inside]) => sign + inside + sign);
const line = fc
  .tuple(fc.constantFrom(...STARTS), fc.array(emphasised, { maxLength: 4 }))
  .map(([start, pieces]) => start + pieces.join(''));
const markdown = fc
  .array(fc.oneof(line, line, fc.constantFrom(...LINES)), { maxLength: 10 })
  .map((lines) => lines.join('\n'));

test('any Markdown prints the same after it is opened and edited elsewhere', () => {
  const property = fc.property(markdown, (text) => {
    const document = open(`Before\n\n${text}`);
    const edited = document.copy(document.content.replaceChild(0, open('Edited').child(0)));
    const written = fromDocument(edited).text;
    expect(written).toMatch(/^Edited\n/);
    expect(printed(written.slice('Edited\n'.length)), written).toEqual(printed(text));
  });
  fc.assert(property, RUNS);
});

test('what is typed prints as those characters, in whatever style and place', () => {
  const span = fc.record({
    text: fc.oneof(words(4), words(4), fc.constant('\n')),
    bold: fc.boolean(),
    italic: fc.boolean(),
  });
  const place = fc.constantFrom(
    (paragraph) => paragraph,
    (paragraph) => schema.node('blockquote', null, paragraph),
    (paragraph) => schema.node('bulletList', null, schema.node('listItem', null, paragraph)),
  );
  const property = fc.property(fc.array(span, { maxLength: 6 }), place, (spans, wrap) => {
    fc.pre(seen(spans) !== '');
    const nodes = spans
      .filter(({ text }) => text)
      .map(({ text, ...style }) =>
        text === '\n'
          ? schema.node('hardBreak')
          : schema.text(
              text,
              Object.keys(style).flatMap((mark) => (style[mark] ? schema.mark(mark) : [])),
            ),
      );
    const { text } = fromDocument(schema.node('doc', null, wrap(schema.node('paragraph', null, nodes))));
    expect(
      printed(text).map((block) => (block.items?.[0] ?? block).spans),
      text,
    ).toEqual([seen(spans)]);
  });
  fc.assert(property, RUNS);
});

test.each(['Next\\\n\\:--', '1\\.\tFirst', '`\ta`*\\**', '`a`**(b)**`c`', '`  \t  `a'])(
  '%j is written back with its guards',
  (text) => {
    expect(fromDocument(open(text)).text).toBe(`${text}\n`);
  },
);

test('the drafted text is written back letter for letter', () => {
  const { text } = revisionOf(runOf([{ hours: 40 }])).proposal;
  expect(fromDocument(open(text)).text).toBe(`${text.trimEnd()}\n`);
});

test('a picture keeps its description and width, and only those in the text are kept', () => {
  const picture = { type: 'png', data: 'AAAA', width: 4, height: 3 };
  const text = '![Our \\[new\\] team](picture:team "medium")\n';
  expect(fromDocument(open(text, { team: picture, gone: picture }))).toEqual({
    text,
    pictures: { team: picture },
  });
});
