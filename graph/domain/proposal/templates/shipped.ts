import { blockSchema, type Form, type LibraryBlock } from '../../settings/library.ts';
import type { Language } from '../../text/language.ts';
import { localised, sayIn, type Say } from '../../text/say.ts';
import { section, type Heading } from '../text.ts';

// What the library starts with. None of it says anything about the firm, which only the firm can know.

/** A section holds the placeholder of its own name, unless its body is given. */
type Part = Heading | [heading: Heading | null, body: (say: Say) => string];

function template(id: string, form: Form, parts: Part[]): LibraryBlock {
  const textIn = (language: Language): string =>
    parts
      .map((part) => {
        const say = sayIn(language);
        if (typeof part === 'string') return section(say, part);
        const [heading, body] = part;
        return heading ? section(say, heading, body(say)) : `${body(say)}\n`;
      })
      .join('\n');
  return blockSchema.parse({ id, kind: 'template', form, text: { en: textIn('en'), es: textIn('es') } });
}

export const STANDARD_TERMS = localised('library.text.terms', { expiry: '{{expiry}}' });

export const FULL_TEMPLATE = template('full', 'proposal', [
  'changes',
  'needs',
  ['summary', () => '{{summary}}\n\n{{glance}}'],
  ['approach', () => '{{approach}}\n\n{{method}}'],
  'scope',
  'options',
  'timeline',
  'about',
  'team',
  'cases',
  'price',
  'payments',
  'support',
  'assumptions',
  'exclusions',
  'terms',
  'signatures',
]);

export const SHIPPED: readonly LibraryBlock[] = [
  FULL_TEMPLATE,
  template('letter', 'letter', [
    [null, () => '{{summary}}\n\n{{glance}}'],
    'changes',
    'scope',
    'options',
    'exclusions',
    'assumptions',
    'price',
    'payments',
    'terms',
    'signatures',
  ]),
  template('statement', 'statement', [
    'changes',
    [
      'purpose',
      (say) =>
        `${say('library.text.purpose', { project: '**{{project}}**', client: '{{client}}', firm: '{{firm}}' })}\n\n{{glance}}`,
    ],
    'scope',
    'options',
    'exclusions',
    'timeline',
    ['responsibilities', (say) => say('library.text.responsibilities')],
    ['delivery', (say) => say('library.text.delivery')],
    ['changeControl', (say) => say('library.text.changeControl')],
    'price',
    'payments',
    'support',
    'assumptions',
    'terms',
    'signatures',
  ]),
  blockSchema.parse({ id: 'terms', kind: 'terms', usual: true, text: STANDARD_TERMS }),
  // These two make promises, so the firm reads them before any proposal has them.
  blockSchema.parse({ id: 'method', kind: 'method', text: localised('library.text.method') }),
  blockSchema.parse({ id: 'support', kind: 'support', text: localised('library.text.support') }),
];
