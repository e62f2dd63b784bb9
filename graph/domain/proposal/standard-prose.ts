import type { Language, Localised } from '../text/language.ts';
import type { Prose } from './text.ts';
import type { Scope } from '../scope/scope.ts';

// The scope decides which sentences are said. Its own words come in through placeholders, so a text that a person
// has edited never promises a task that a later revision dropped.

const en = {
  opening:
    'Thank you for taking us through your plans for **{{project}}**. This proposal sets out what we will deliver, how long it will take and on what terms.',
  covers: 'The work covers:',
  inferred:
    'Besides what you asked for, the scope lists supporting work that we recommend for a project like this.',
  excluded: 'To keep the project focused, we have left out {{excluded}}.',
  options: 'What you can decide on separately is listed under Options.',
  deadline:
    'We have noted your deadline, {{deadline}}, and will check the timeline against it with you before we start.',
  agreed:
    '**Agreed first.** The scope below is the reference for both of us. Anything new is quoted before we build it.',
  inParts:
    '**Shown as it grows.** We begin with {{firstModule}} and deliver one part at a time, so you can try working software well before the end.',
  inOnePart:
    '**Shown as it grows.** We show you the work as it takes shape, while it is still easy to adjust.',
  accepted: '**Accepted by you.** A part is finished when you have checked it against this scope.',
  assumed:
    '**Your part.** We will need one person who can answer questions and take decisions. Please read the assumptions too, and tell us of any that does not hold.',
};

const es: typeof en = {
  opening:
    'Gracias por contarnos sus planes para **{{project}}**. Esta propuesta recoge qué entregaremos, cuánto tiempo llevará y en qué condiciones.',
  covers: 'El trabajo abarca:',
  inferred:
    'Además de lo que nos han pedido, el alcance incluye trabajo de apoyo que recomendamos en un proyecto así.',
  excluded: 'Para centrar el proyecto, hemos dejado fuera {{excluded}}.',
  options: 'Lo que pueden decidir por separado figura en Opciones.',
  deadline:
    'Hemos tomado nota de su plazo, {{deadline}}, y antes de empezar revisaremos con ustedes si el calendario encaja en él.',
  agreed:
    '**Acordado de antemano.** El alcance que sigue es la referencia para ambas partes. Todo lo nuevo se presupuesta antes de construirlo.',
  inParts:
    '**Visible desde el principio.** Empezamos por {{firstModule}} y entregamos por partes, para que puedan probar el software mucho antes del final.',
  inOnePart:
    '**Visible desde el principio.** Les enseñamos el trabajo según toma forma, cuando aún es fácil ajustarlo.',
  accepted:
    '**Aceptado por ustedes.** Una parte está terminada cuando la han comprobado frente a este alcance.',
  assumed:
    '**Su parte.** Necesitaremos a una persona que pueda resolver dudas y tomar decisiones. Lean también los supuestos y avísennos si alguno no se cumple.',
};

export const SENTENCES: Localised<typeof en> = { en, es };

/** What the built-in engine writes, and what stands in for a model's draft that failed its checks. */
export function standardProse({ tasks, excluded, assumptions, deadline }: Scope, language: Language): Prose {
  const say = SENTENCES[language];
  const included = tasks.filter(({ optional }) => !optional);
  const modules = new Set(included.map(({ module }) => module));
  const limits = [
    included.some(({ origin }) => origin === 'inferred') && say.inferred,
    excluded.some(({ title }) => title.trim()) && say.excluded,
    included.length < tasks.length && say.options,
  ];
  const summary = [
    say.opening,
    included.length > 0 && `${say.covers}\n\n{{highlights}}`,
    limits.filter(Boolean).join(' '),
    deadline?.trim() && say.deadline,
  ];
  const approach = [
    say.agreed,
    modules.size > 1 && included[0]?.module ? say.inParts : say.inOnePart,
    say.accepted,
    assumptions.some((assumption) => assumption.trim()) && say.assumed,
  ];
  return {
    summary: summary.filter(Boolean).join('\n\n'),
    approach: approach.flatMap((point) => (point ? `- ${point}` : [])).join('\n'),
  };
}
