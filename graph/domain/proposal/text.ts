import type { Language, Localised } from '../text/language.ts';
import { sayIn } from '../text/say.ts';

/** The parts of a proposal that are written, as Markdown. Code supplies the rest. */
export interface Prose {
  summary: string;
  approach: string;
}

const en = {
  changes: 'What has changed',
  needs: 'What you told us',
  purpose: 'Purpose',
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
  about: 'About us',
  team: 'Your team',
  cases: 'Related work',
  support: 'Support',
  responsibilities: 'Responsibilities',
  delivery: 'Delivery and review',
  changeControl: 'Changes to the work',
};
export type Heading = keyof typeof en;

export const HEADINGS: Localised<typeof en> = {
  en,
  es: {
    changes: 'Qué ha cambiado',
    needs: 'Lo que nos han contado',
    purpose: 'Objeto',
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
    about: 'Quiénes somos',
    team: 'Su equipo',
    cases: 'Trabajos relacionados',
    support: 'Soporte',
    responsibilities: 'Responsabilidades',
    delivery: 'Entrega y revisión',
    changeControl: 'Cambios en el trabajo',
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

const DRAFT_SECTIONS = [
  'scope',
  'options',
  'timeline',
  'price',
  'payments',
  'assumptions',
  'exclusions',
  'terms',
  'signatures',
] as const;

/** The agent's draft as it is stored: a plain proposal, whole by itself. A template takes only its prose. */
export function proposalText({ summary, approach }: Prose, language: Language): string {
  const headings = HEADINGS[language];
  return [
    `# ${headings.summary}\n\n${summary.trim()}\n\n{{glance}}\n`,
    `# ${headings.approach}\n\n${approach.trim()}\n`,
    ...DRAFT_SECTIONS.map((section) => `# ${headings[section]}\n\n{{${section}}}\n`),
  ].join('\n');
}

/** What `proposalText` was given. */
export function proseIn(draft: string): Prose | undefined {
  const [, summary, approach] =
    /^# .*\n\n([^]*)\n\n\{\{glance\}\}\n\n# .*\n\n([^]*)\n\n# .*\n\n\{\{scope\}\}/.exec(draft) ?? [];
  return summary === undefined || approach === undefined ? undefined : { summary, approach };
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
