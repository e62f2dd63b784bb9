import { join } from 'node:path';
import fc from 'fast-check';
import mammoth from 'mammoth';
import { marked } from 'marked';
import readExcelFile from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { compose } from '../../graph/documents/compose.ts';
import { toDocx } from '../../graph/documents/docx/file.ts';
import { toHtml } from '../../graph/documents/html/page.ts';
import { toMarkdown } from '../../graph/documents/markdown.ts';
import { toWorkbook } from '../../graph/documents/workbook.ts';
import { escapeMarkdown } from '../../graph/domain/proposal/markdown/escape.ts';
import { emptyScope } from '../../graph/domain/scope/scope.ts';
import { nodeHost } from '../support/host.ts';
import { partsOf, quoteFor, RATES, revisionOf, runOf } from '../support/proposal.ts';

const ENTITIES = { amp: '&', apos: "'", lt: '<', gt: '>', quot: '"' };
const textOf = (html: string) =>
  html
    .replace(/<style>.*?<\/style>/s, '')
    .replace(/<\/?(strong|em)>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(#?)(\w+);/g, (_, numeric, name) => (numeric ? String.fromCharCode(name) : ENTITIES[name]))
    .replace(/\s+/g, ' ');

/** Each client's format, as the HTML that a reader's program would make of it. */
const FORMATS = {
  html: async (revision) => toHtml(compose(revision), join(nodeHost.resourcesDir, 'fonts')),
  docx: async (revision) => (await mammoth.convertToHtml({ buffer: await toDocx(compose(revision)) })).value,
  markdown: async (revision) => marked(toMarkdown(compose(revision))),
};

const TASKS = [
  {
    module: 'Booking',
    title: 'Berth calendar',
    description: 'By day and by week',
    quote: 'we keep losing bookings',
    hours: 123.4,
  },
  { module: 'Payments', title: 'Card payments', hours: 40, exact: true },
  { module: 'Payments', title: 'Gift cards', hours: 17.3, optional: true },
];
const PRICING = {
  ...RATES,
  overheads: [{ percent: 10 }],
  expenses: [{ name: 'Licence', price: 500, cost: 311.17 }],
  vatPercent: 21,
  withholdingPercent: 15,
};
const HOSTILE = [
  '<script>alert(1)</script>',
  '![](http://127.0.0.1/a.png)',
  '=SUM(A1)',
  '"; } </style> **a** | b &amp; {{total}}',
];

describe.each(Object.entries(FORMATS))('%s', (_, render) => {
  const read = async (...args: Parameters<typeof revisionOf>) => textOf(await render(revisionOf(...args)));

  test.each([
    ['en', 'fixed'],
    ['es', 'fixed'],
    ['en', 'time'],
  ])('rule 5 holds in %s at a %s price', async (language, model) => {
    const run = runOf(TASKS, { ...PRICING, model }, { language, commentary: 'Confidence is low.' });
    const { offer, outlook } = quoteFor(run);
    const text = await read(run);
    const shown = (money: number) =>
      (money / 100).toLocaleString(language, { minimumFractionDigits: 2, useGrouping: 'always' });
    expect(text).toContain(shown(offer.price.total));
    for (const secret of [4731, 31117, outlook.margin.cost, outlook.margin.amount])
      expect(text).not.toContain(shown(secret));
    expect(text).not.toMatch(
      /Zephyrine|Quay register|Padded|\bP[1589]0\b|marg[ie]n|\bcoste?s?\b|confidence|confianza|precedent|contingen|reliab|fiab/i,
    );
    expect(text).not.toMatch(/Morpheus|Neo\b|Tank|Trinity|Oracle|Operator|Architect|DRAFT|BORRADOR|\{\{/);
  });

  test("it takes its own language's words, numbers and dates", async () => {
    const tasks = [{ hours: 1000.5, exact: true }];
    const spanish = await read(
      runOf(tasks, {
        ...PRICING,
        presentation: { showHours: true },
        overheads: [],
        language: 'es',
        start: '2027-04-05',
        people: 8,
      }),
    );
    for (const words of [
      '4 de marzo de 2027',
      '3 de abril de 2027',
      '1.000,5',
      '80.540,00 €',
      'Retención IRPF (15 %)',
      'al 30 de abril de 2027',
    ])
      expect(spanish).toContain(words);
    const american = await read(
      runOf(tasks, { ...RATES, currency: 'USD', presentation: { paper: 'Letter', showHours: true } }),
    );
    for (const words of ['March 4, 2027', '1,000.5', '$80,040.00']) expect(american).toContain(words);
    expect(await read(runOf(tasks, { ...RATES, currency: 'JPY' }))).toMatch(/Total JP¥80,040 /);
  });

  test('what people type stays text', async () => {
    for (const typed of HOSTILE) {
      const run = runOf(
        [{ module: typed, title: typed, description: typed, hours: 3 }],
        { ...RATES, presentation: { reference: typed } },
        { name: typed, client: typed },
      );
      run.scope = { ...emptyScope, tasks: run.scope.tasks, assumptions: [typed] };
      const html = await render(revisionOf(run, { name: typed }));
      expect(html).not.toMatch(/<script|<img|<a href/);
      expect(html.split('</style>').length).toBeLessThan(3);
      expect(textOf(html).split(typed).length).toBeGreaterThan(10);
    }
  });

  test('Markdown is styled, but its HTML and images are text', async () => {
    const edited = `# One\n**Bold** for {{client}}\n\n${HOSTILE[0]}\n\n${HOSTILE[1]} [site](http://127.0.0.1/b)\n\n3. three\n   - inner\n\n| a | b |\n|-|-:|\n| c | d |`;
    const html = await render(revisionOf(runOf(TASKS, RATES, { proposal: { drafted: '', edited } })));
    expect(html).toContain('<strong>Bold</strong> for Harbourlight');
    expect(html).not.toMatch(/<script|<img|<a href/);
    for (const words of [HOSTILE[0], HOSTILE[1], 'site (http://127.0.0.1/b)', 'three inner a b c d'])
      expect(textOf(html)).toContain(words);
  });

  test('with no rates or no hours it says so, and shows no money', async () => {
    const [unpriced, incomplete] = [
      await read(runOf(TASKS, {})),
      await read(runOf([...TASKS, { hours: null }])),
    ];
    expect(unpriced).toContain('holds no price');
    expect(incomplete).toMatch(/To be estimated Total Incomplete.*the total is incomplete/);
    expect(unpriced + incomplete).not.toMatch(/€|Payments Payment/);
  });

  test('hours can be hidden, and an empty section is left out', async () => {
    const text = await read(runOf(TASKS.slice(0, 2), { ...RATES, presentation: { showHours: false } }));
    expect(text).toContain('Berth calendar');
    expect(text).not.toMatch(/123\.4|163\.4|Hours|Options|Assumptions|Not included/);
  });
});

test('a draft and a sample are marked in the header of every DOCX section, and atop the Markdown', async () => {
  const document = compose(revisionOf(runOf(TASKS, RATES, { status: 'needs_review' }), {}, true));
  const headers = Object.entries(partsOf(await toDocx(document))).filter(([name]) =>
    /^word\/header/.test(name),
  );
  expect(headers).toHaveLength(2);
  for (const text of [...headers.map(([, xml]) => xml), toMarkdown(document).slice(0, 200)])
    expect(text).toMatch(/DRAFT.*invented/);
});

test('control characters never reach Word or Excel', async () => {
  const run = runOf([{ title: 'a\u0000b\u001bc\ud800', hours: 1 }]);
  for (const file of [await toDocx(compose(revisionOf(run))), await toWorkbook(run, false)]) {
    expect(Object.values(partsOf(file)).join()).toMatch(/>abc\ufffd?</);
  }
});

test('escaped text reads back as itself', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'\\`*_[]()<>{}|~&#!-+=.:;/@1aw ', 'http://', 'www.a.b') })
    .map((some) => some.trim().replace(/ +/g, ' '));
  fc.assert(
    fc.property(text, (typed) => void expect(textOf(marked(escapeMarkdown(typed))).trim()).toBe(typed)),
    { seed: 5, numRuns: 1000 },
  );
});

test('the internal workbook holds the evidence and the margin, and no formula', async () => {
  const run = runOf([...TASKS, { title: '=SUM(A1)', hours: 2 }], PRICING);
  const file = await toWorkbook(run, false);
  const sheets = Object.fromEntries((await readExcelFile(file)).map(({ sheet, data }) => [sheet, data]));
  expect(sheets.Summary).toContainEqual(['Margin', quoteFor(run).outlook.margin.amount / 100]);
  expect(sheets.Tasks[2]).toEqual(
    expect.arrayContaining(['Card payments', 'Override', 40, 'Padded for a slow client']),
  );
  expect(sheets.Tasks[4]).toContain('=SUM(A1)');
  expect(sheets.Precedents[1]).toContain('Zephyrine');
  expect(Object.values(partsOf(file)).join()).not.toMatch(/<f[ >]/);
});
