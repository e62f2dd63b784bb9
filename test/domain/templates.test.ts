import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compose } from '../../graph/documents/compose.ts';
import { toMarkdown } from '../../graph/documents/markdown.ts';
import { applyChange, changesOfSave } from '../../graph/domain/estimate/change.ts';
import { flagsOf } from '../../graph/domain/proposal/flags.ts';
import { readText } from '../../graph/domain/proposal/markdown/read.ts';
import { writeText } from '../../graph/domain/proposal/markdown/write.ts';
import { withLibrary } from '../../graph/domain/proposal/privacy/cleared.ts';
import { chooseBlock, chooseTemplate, templateFrom } from '../../graph/domain/proposal/templates/choose.ts';
import { textOf } from '../../graph/domain/proposal/templates/draft.ts';
import { placeholdersIn } from '../../graph/domain/proposal/templates/sections.ts';
import { SHIPPED } from '../../graph/domain/proposal/templates/shipped.ts';
import { proposalText } from '../../graph/domain/proposal/text.ts';
import { blockSchema } from '../../graph/domain/settings/library.ts';
import { RATES, revisionOf, runOf } from '../support/proposal.ts';

const [full, letter, statement] = SHIPPED;
const block = (id, kind, en, more = {}) => blockSchema.parse({ id, kind, text: { en }, ...more });
const merged = block(
  'own',
  'template',
  '# Why us\n\nWe care.\n\n# The offer\n\n{{scope}}\n\n{{options}}\n\n{{price}}\n\n{{payments}}\n',
);
const fresh = (more = {}) => runOf([{ title: 'Login', hours: 8 }], RATES, more);
const saved = (run, save) => changesOfSave(run, save).reduce(applyChange, run);
const following = (run, template) => saved(run, chooseTemplate(run, [], template));
const editing = (run, change) => saved(run, { proposal: change(textOf(run, [])) });
const printed = (run, library = []) => toMarkdown(compose(revisionOf(run, undefined, false, library)));

describe('a template', () => {
  test.each(['en', 'es'])('that is shipped raises no flag in %s, nor does a shipped block', (language) => {
    for (const template of [full, letter, statement]) {
      const run = SHIPPED.slice(3).reduce(
        (run, block) => saved(run, chooseBlock(run, [], block, true)),
        following(fresh({ language }), template),
      );
      expect(flagsOf(revisionOf(run).proposal, { projects: [], clients: [] })).toEqual([]);
    }
  });

  test("takes the agent's prose, and a letter does not list the scope twice", () => {
    const drafted = proposalText(
      { summary: 'A model wrote this.\n\nIt covers:\n\n{{highlights}}', approach: 'In $& steps.' },
      'en',
    );
    const run = fresh({ proposal: { drafted, edited: null } });
    expect(textOf(run, [])).toMatch(/A model wrote this[^]*highlights[^]*In \$& steps/);
    expect(textOf(following(run, letter), [])).toMatch(/^A model wrote this.\n\n\{\{glance\}\}/);
    expect(following(run, letter).proposal.edited).toBeNull();
  });

  test.each(['en', 'es'])(
    'takes text that only passed through the editor, in %s, for unedited',
    (language) => {
      for (const template of [full, letter, statement]) {
        const run = editing(following(fresh({ language }), template), (text) =>
          writeText(readText(text, {})),
        );
        const inEnglish = { ...run, pricing: { ...run.pricing, language: 'en' } };
        expect(textOf(following(inEnglish, statement), [])).toBe(textOf(following(fresh(), statement), []));
      }
    },
  );

  test('leaves out what a person took out, and puts their own section where it stood', () => {
    const run = editing(fresh(), (text) =>
      text
        .replace('# Payments\n\n{{payments}}\n\n', '')
        .replace('# Terms', '# Risks\n\nThe tides.\n\n# Terms'),
    );
    const headings = textOf(following(run, statement), []).match(/(?<=^# ).*/gm);
    expect(headings).toContain('Responsibilities');
    expect(headings).not.toContain('Payments');
    expect(headings.slice(-3)).toEqual(['Risks', 'Terms', 'Acceptance']);
  });

  test('can be changed any number of times with no sentence lost, and no table lost or doubled', () => {
    const step = fc.oneof(
      fc.constantFrom(full, letter, statement, merged),
      fc.record({ at: fc.nat(), heading: fc.boolean() }),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 10 }), (steps) => {
        let run = fresh();
        const written = [];
        for (const [index, step] of steps.entries()) {
          if ('id' in step) run = following(run, step);
          else {
            written.push(`${step.heading ? '# ' : ''}Own words ${index}.`);
            const paragraphs = textOf(run, []).split('\n\n');
            run = saved(run, {
              proposal: paragraphs.toSpliced(step.at % paragraphs.length, 0, written.at(-1)).join('\n\n'),
            });
          }
        }
        const text = textOf(run, []);
        for (const words of written) expect(text.split(words)).toHaveLength(2);
        const placed = placeholdersIn(text);
        expect(placed).toEqual([...new Set(placed)]);
        expect(placed).toEqual(expect.arrayContaining(['scope', 'options', 'price', 'payments']));
      }),
      { seed: 18, numRuns: 300 },
    );
  });

  test("that is saved from a proposal keeps the person's sections, and not this client's summary", () => {
    const run = editing(
      following(fresh(), letter),
      (text) => `Your berths are a mess.\n\n${text}\n# Hosting\n\nWe host in Spain.`,
    );
    const template = templateFrom(run, [], 'Mine');
    expect(template).toMatchObject({ name: 'Mine', form: 'letter' });
    expect(template.text.en).toMatch(/^\{\{summary\}\}[^]*We host in Spain/);
    expect(template.text.en).not.toMatch(/berths|Thank you/);
  });
});

describe('a block', () => {
  const about = block('about', 'about', '# Us\n\nSix people serve {{client}}.', { usual: true });

  test('that is usual prints until it is taken out, and then its heading goes too', () => {
    expect(printed(fresh(), [about])).toMatch(/About us\n\n#+ Us\n\nSix people serve Harbourlight/);
    expect(printed(saved(fresh(), chooseBlock(fresh(), [about], about, false)), [about])).not.toContain(
      'About us',
    );
  });

  test('brings its section to a template that has none', () => {
    const run = following(fresh(), letter);
    expect(revisionOf(run, {}, false, [about]).proposal.blocks).toBeUndefined();
    expect(printed(saved(run, chooseBlock(run, [about], about, true)), [about])).toMatch(
      /Six people[^]*# Price/,
    );
  });

  describe('that names a past client', () => {
    const study = block('case', 'cases', 'We built a shop for Óptica Valdemora.', {
      usual: true,
      client: 'Óptica Valdemora',
    });
    const flagged = (library, run = fresh()) =>
      flagsOf(
        revisionOf(run, {}, false, library).proposal,
        withLibrary({ projects: [], clients: [] }, library),
      ).map(({ text }) => text);
    const cleared = { ...study, cleared: true };

    test('passes only once it is cleared', () => {
      expect(flagged([study])).toEqual(['Óptica Valdemora']);
      expect(flagged([cleared])).toEqual([]);
    });

    test('excuses the name nowhere else, even in the same words', () => {
      expect(
        flagged(
          [cleared],
          editing(fresh(), (text) => `${text}\n${study.text.en}`),
        ),
      ).toEqual(['Óptica Valdemora']);
      expect(flagged([cleared, { ...about, text: study.text }])).toEqual(['Óptica Valdemora']);
      expect(flagged([cleared, { ...cleared, id: 'terms', kind: 'terms' }])).toEqual(['Óptica Valdemora']);
    });

    test('is still checked for inside words', () => {
      expect(flagged([{ ...cleared, text: { en: 'Valdemora gave us our best margin.', es: '' } }])).toEqual([
        'margin',
      ]);
    });

    test("is cleared by the library, and not by an estimate's copy", () => {
      expect(flagged([study], fresh({ blocks: { case: cleared } }))).toEqual(['Óptica Valdemora']);
    });
  });
});
