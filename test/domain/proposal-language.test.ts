import { expect, test } from 'vitest';
import { compose } from '../../graph/documents/compose.ts';
import { toMarkdown } from '../../graph/documents/markdown.ts';
import { completed } from '../../graph/domain/proposal/complete.ts';
import { flagsOf } from '../../graph/domain/proposal/flags.ts';
import { withTranslation } from '../../graph/domain/proposal/language/translate.ts';
import { isOpen, wordingsToTranslate } from '../../graph/domain/proposal/language/untranslated.ts';
import { SHIPPED } from '../../graph/domain/proposal/templates/shipped.ts';
import { featureNamed } from '../../graph/domain/text/catalogue.ts';
import { offerTranslation } from '../../graph/workflow/agents/proposal/translate.ts';
import { RATES, revisionOf, runOf } from '../support/proposal.ts';
import { modelThat } from '../support/scoping.ts';

const TRAINING = featureNamed('Training and handover');
const TASKS = [
  { module: 'Moorings', title: 'Berth calendar', description: 'It shows the free berths.', hours: 40 },
  { module: TRAINING.module.en, title: TRAINING.name.en, origin: 'inferred', hours: 8 },
  { module: 'Moorings', title: 'Integration with Xero', hours: 8, optional: true },
];
const english = runOf(TASKS);
const inSpanish = (more = {}) => runOf(TASKS, { ...RATES, language: 'es' }, more);

const toTranslate = (run) => wordingsToTranslate(revisionOf(run).proposal, run, []);
const open = (run) =>
  toTranslate(run)
    .filter(isOpen)
    .map(({ source }) => source);
function printed(run) {
  const revision = revisionOf(run);
  return toMarkdown(compose({ ...revision, proposal: completed(revision.proposal, run, []) }));
}

test('the product’s own words change language, and only the rest is listed', () => {
  const edited = `${revisionOf(english).proposal.text}\n- We start in the spring.\n`;
  const run = inSpanish({ proposal: { drafted: null, edited } });
  expect(open(run)).toEqual([
    'Booking platform',
    'We start in the spring.',
    'Moorings',
    'Berth calendar',
    'It shows the free berths.',
  ]);
  expect(printed(run)).toContain(`| ${TRAINING.name.es}: ${TRAINING.description.es}`);
  expect(printed(run)).toContain('Integración con Xero');
});

test('with each one typed the proposal is in Spanish, and the English one is as it was', () => {
  const spanish = [
    'Plataforma de reservas',
    'Amarres',
    'Calendario de amarres',
    'Muestra los amarres libres. ',
  ];
  const translations = open(inSpanish()).reduce(
    (all, source, at) => withTranslation(all, source, spanish[at], 'es'),
    [],
  );
  const run = inSpanish({ translations });
  expect(toTranslate(run).map(({ typed }) => typed)).toEqual(spanish);
  expect(printed(run)).toContain('| Calendario de amarres: Muestra los amarres libres.');
  expect(printed(run)).not.toMatch(/berth|mooring|booking|\bthe\b/i);
  expect(printed({ ...english, translations })).toBe(printed(english));
});

test.each(SHIPPED.filter(({ kind }) => kind === 'template'))(
  'the $id template changes language whole, either way',
  (template) => {
    const runIn = (language, edited = null) =>
      runOf(
        [],
        { ...RATES, language },
        { name: '1', blocks: { [template.id]: template }, proposal: { drafted: null, edited } },
      );
    for (const [from, to] of [
      ['en', 'es'],
      ['es', 'en'],
    ]) {
      const kept = runIn(to, revisionOf(runIn(from)).proposal.text);
      expect(printed(kept)).toBe(printed(runIn(to)));
      expect(open(kept)).toEqual([]);
    }
  },
);

test('in the client’s own language a borrowed word stays, and a foreign sentence is listed', () => {
  const tasks = ['Landing page', 'Admin panel', 'Export the orders to a spreadsheet', 'Alta de socios'].map(
    (title) => ({ title, hours: 1 }),
  );
  const run = runOf(tasks, RATES, { language: 'es', name: 'Portal de socios' });
  expect(open(run)).toEqual(['Export the orders to a spreadsheet']);
  expect(printed(run)).toContain('| Admin panel');
});

test('a typed translation takes the privacy check', () => {
  const run = inSpanish({ translations: [{ en: 'Moorings', es: 'Como en Northwind' }] });
  const proposal = completed(revisionOf(run).proposal, run, []);
  expect(flagsOf(proposal, { projects: [], clients: ['Northwind'] })).toMatchObject([{ text: 'Northwind' }]);
});

test.each([
  ['Hasta 1.200 filas para {{client}}', true],
  ['Hasta 12.000 filas para {{client}}', false],
  ['Hasta 1.200 filas para {{cliente}}', false],
  ['', false],
])(
  'a model’s “%s” is offered only with the same numbers and placeholders',
  async (translation, isOffered) => {
    const model = modelThat(() => ({ translation })).languageModel();
    expect(await offerTranslation('Up to 1,200 rows for {{client}}', 'es', model)).toBe(
      isOffered ? translation : null,
    );
  },
);
