import { z } from 'zod';
import type { Language } from '../text/language.ts';
import { picturesSchema } from '../text/pictures.ts';
import { isTextKey, sayIn } from '../text/say.ts';

/** Each is also the placeholder at which a proposal prints its blocks of that kind. */
export const printedKindSchema = z.enum(['about', 'team', 'method', 'cases', 'support', 'terms']);
export type PrintedKind = z.infer<typeof printedKindSchema>;

/** A letter has a letterhead where the others have a cover. */
export const formSchema = z.enum(['proposal', 'letter', 'statement']);
export type Form = z.infer<typeof formSchema>;

/** Of a block with its pictures, and of a Word template. Either must fit in one file of the team folder. */
export const MAX_BLOCK_MEGABYTES = 10;

/** A piece of the firm's own material. A template is one too: the text that a proposal starts from. */
export const blockSchema = z.object({
  id: z.string().min(1),
  kind: z.enum(['template', ...printedKindSchema.options]),
  /** For the firm. A client never sees it. */
  name: z.string().max(200).default(''),
  /** Markdown, with placeholders. */
  text: z.object({ en: z.string().default(''), es: z.string().default('') }).prefault({}),
  pictures: picturesSchema.default({}),
  /** A proposal has it unless somebody takes it out. New proposals start from the usual template. */
  usual: z.boolean().default(false),
  /** Whom a case study is about. */
  client: z.string().default(''),
  /** The firm may name the past clients that it names. */
  cleared: z.boolean().default(false),
  /** Of a template. */
  form: formSchema.default('proposal'),
});
export type LibraryBlock = z.infer<typeof blockSchema>;

/**
 * What one estimate adds to the usual blocks and, with `false`, takes from them, by id. The copy of an added block
 * serves where the library lacks it, as on a colleague's laptop.
 */
export const choicesSchema = z.record(z.string(), blockSchema.or(z.literal(false)));
export type Choices = z.infer<typeof choicesSchema>;

export const wordTemplateSchema = z.object({
  name: z.string(),
  /** Its own words, which reach a client too. */
  text: z.string(),
  data: z.base64(),
});
export type WordTemplate = z.infer<typeof wordTemplateSchema>;

/** One that is written in a single language is given in that one. */
export function textIn({ text }: LibraryBlock, language: Language): string {
  return text[language].trim() || text.en.trim() || text.es.trim();
}

export function nameOf({ id, kind, name }: LibraryBlock, language: Language): string {
  const shipped = `library.shipped.${id}`;
  return name.trim() || sayIn(language)(isTextKey(shipped) ? shipped : `library.kind.${kind}`);
}
