import type { Language, Localised } from './language.ts';
import type { BlockPlaceholder } from './placeholders.ts';

/** The parts of a proposal that are written, as Markdown. Code supplies the rest. */
export interface Prose {
  summary: string;
  approach: string;
}

type Section = keyof Prose | Exclude<BlockPlaceholder, 'glance' | 'pagebreak'>;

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

export const STANDARD_PROSE: Localised<Prose> = {
  en: {
    summary:
      'This proposal sets out what we will deliver in **{{project}}**, how long it will take and on what terms. The work covers {{modules}}.',
    approach: [
      '- **Agreed first.** The scope below is the reference for both of us. Anything new is quoted before we build it.',
      '- **Shown as it grows.** We deliver one part at a time, so you can try working software well before the end.',
      '- **Accepted by you.** A part is finished when you have checked it against this scope.',
    ].join('\n'),
  },
  es: {
    summary:
      'Esta propuesta recoge qué entregaremos en **{{project}}**, cuánto tiempo llevará y en qué condiciones. El trabajo abarca {{modules}}.',
    approach: [
      '- **Acordado de antemano.** El alcance que sigue es la referencia para ambas partes. Todo lo nuevo se presupuesta antes de construirlo.',
      '- **Visible desde el principio.** Entregamos por partes, para que puedan probar el software mucho antes del final.',
      '- **Aceptado por ustedes.** Una parte está terminada cuando la han comprobado frente a este alcance.',
    ].join('\n'),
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
