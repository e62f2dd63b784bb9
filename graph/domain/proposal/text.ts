import type { Language, Localised } from '../text/language.ts';
import { sayIn } from '../text/say.ts';
import type { BlockPlaceholder } from './placeholders.ts';

/** The parts of a proposal that are written, as Markdown. Code supplies the rest. */
export interface Prose {
  summary: string;
  approach: string;
}

type Section =
  keyof Prose | Exclude<BlockPlaceholder, 'changes' | 'needs' | 'highlights' | 'glance' | 'pagebreak'>;

const HEADINGS: Localised<Record<Section, string>> = {
  en: {
    summary: 'Summary',
    approach: 'How we will work',
    scope: 'Scope',
    options: 'Options',
    timeline: 'Timeline',
    price: 'Price',
    payments: 'Payments',
    assumptions: 'Assumptions',
    exclusions: 'Not included',
    terms: 'Terms',
    signatures: 'Acceptance',
  },
  es: {
    summary: 'Resumen',
    approach: 'Cómo trabajaremos',
    scope: 'Alcance',
    options: 'Opciones',
    timeline: 'Calendario',
    price: 'Precio',
    payments: 'Pagos',
    assumptions: 'Supuestos',
    exclusions: 'No incluido',
    terms: 'Condiciones',
    signatures: 'Aceptación',
  },
};

/** For a firm that has written none of its own. */
export const STANDARD_TERMS: Localised = {
  en: [
    '1. This proposal is open for acceptance until {{expiry}}.',
    '2. Work outside the scope is agreed in writing, with its price and its effect on the timeline, before it starts.',
    '3. The timeline depends on the assumptions holding, and on timely access, content and decisions from the client.',
    '4. Each party keeps the other’s non-public information confidential.',
  ].join('\n'),
  es: [
    '1. Esta propuesta puede aceptarse hasta el {{expiry}}.',
    '2. Todo trabajo fuera del alcance se acuerda por escrito, con su precio y su efecto en el calendario, antes de empezar.',
    '3. El calendario depende de que se cumplan los supuestos y de que el cliente facilite a tiempo accesos, contenidos y decisiones.',
    '4. Cada parte mantiene la confidencialidad de la información no pública de la otra.',
  ].join('\n'),
};

/** Every section is there, even one with nothing to show yet: it prints once a later revision fills it. */
export function proposalText({ summary, approach }: Prose, language: Language): string {
  const bodies: Partial<Record<Section, string>> = {
    summary: `${summary.trim()}\n\n{{glance}}`,
    approach: approach.trim(),
  };
  return Object.entries(HEADINGS[language])
    .map(([section, heading]) => `# ${heading}\n\n${bodies[section as Section] ?? `{{${section}}}`}\n`)
    .join('\n');
}

/** A change order's document. Its tables take the same placeholders as a proposal's. */
export function addendumText(language: Language): string {
  const say = sayIn(language);
  const sections = [
    'scope',
    'options',
    'price',
    'payments',
    'timeline',
    'assumptions',
    'exclusions',
    'terms',
    'signatures',
  ] as const;
  const headings = { ...HEADINGS[language], scope: say('addendum.changes'), timeline: say('addendum.dates') };
  return [
    `# ${headings.summary}\n\n${say('addendum.opening', { project: '**{{project}}**' })}\n\n{{glance}}\n`,
    `# ${say('addendum.requests')}\n\n{{highlights}}\n`,
    ...sections.map((section) => `# ${headings[section]}\n\n{{${section}}}\n`),
  ].join('\n');
}
