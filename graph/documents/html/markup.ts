import { escapeUTF8 } from 'entities/escape';

export interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** Whatever goes into the template is escaped, unless it was made by this tag too. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { source: String.raw({ raw: parts }, ...contents.map(sourceOf)) };
}

function sourceOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object')
    return 'source' in content ? content.source : content.map(sourceOf).join('');
  return escapeUTF8(String(content));
}

export function cssString(text: string): string {
  return `"${text.replace(/[^\p{L}\d ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}"`;
}
