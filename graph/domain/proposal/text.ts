import type { Language } from '../text/language.ts';
import { sayIn, type Say, type TextKey } from '../text/say.ts';

/** The parts of a proposal that are written, as Markdown. Code supplies the rest. */
export interface Prose {
  summary: string;
  approach: string;
}

export type Heading = TextKey extends infer Key
  ? Key extends `headings.${infer Name}`
    ? Name
    : never
  : never;

export function section(say: Say, heading: Heading, body = `{{${heading}}}`): string {
  return `# ${say(`headings.${heading}`)}\n\n${body}\n`;
}

const CLOSING = ['assumptions', 'exclusions', 'terms', 'signatures'] as const;

/** The agent's draft as it is stored: a plain proposal, whole by itself. A template takes only its prose. */
export function proposalText({ summary, approach }: Prose, language: Language): string {
  const say = sayIn(language);
  return [
    section(say, 'summary', `${summary.trim()}\n\n{{glance}}`),
    section(say, 'approach', approach.trim()),
    ...(['scope', 'options', 'timeline', 'price', 'payments', ...CLOSING] as const).map((name) =>
      section(say, name),
    ),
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
  return [
    section(say, 'summary', `${say('addendum.opening', { project: '**{{project}}**' })}\n\n{{glance}}`),
    `# ${say('addendum.requests')}\n\n{{highlights}}\n`,
    `# ${say('addendum.changes')}\n\n{{scope}}\n`,
    ...(['options', 'price', 'payments'] as const).map((name) => section(say, name)),
    `# ${say('addendum.dates')}\n\n{{timeline}}\n`,
    ...CLOSING.map((name) => section(say, name)),
  ].join('\n');
}
