/** Each stands alone on its line in a proposal's Markdown, and code puts a table or a section there. */
export const BLOCK_PLACEHOLDERS = [
  'changes',
  'needs',
  'summary',
  'approach',
  'highlights',
  'glance',
  'scope',
  'options',
  'timeline',
  'price',
  'payments',
  'assumptions',
  'exclusions',
  'about',
  'team',
  'method',
  'cases',
  'support',
  'terms',
  'signatures',
  'pagebreak',
] as const;
export type BlockPlaceholder = (typeof BLOCK_PLACEHOLDERS)[number];

/** Each stands inside a sentence, and follows the estimate from one revision to the next. */
export const INLINE_PLACEHOLDERS = [
  'client',
  'firm',
  'project',
  'modules',
  'firstModule',
  'excluded',
  'deadline',
  'hours',
  'weeks',
  'net',
  'total',
  'expiry',
] as const;
export type InlinePlaceholder = (typeof INLINE_PLACEHOLDERS)[number];

export const PLACEHOLDER = /\{\{\s*([^{}\s]*)\s*\}\}/g;

export const isInline = (name: string): name is InlinePlaceholder =>
  INLINE_PLACEHOLDERS.some((known) => known === name);

/** The block that this line asks for, if it holds nothing else. */
export function blockOn(line: string): BlockPlaceholder | undefined {
  const name = /^\{\{\s*(\w+)\s*\}\}$/.exec(line.trim())?.[1];
  return BLOCK_PLACEHOLDERS.find((known) => known === name);
}
