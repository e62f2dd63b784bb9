import { readPassages } from '../../domain/proposal/markdown/read.ts';
import type { PrintedKind } from '../../domain/settings/library.ts';
import type { Context } from '../context.ts';
import type { Block } from '../document.ts';
import { inlineValues } from '../inline-values.ts';
import { filled } from '../prose.ts';

export function terms(context: Context): Block[] {
  return printed(context.terms, 3, context);
}

export function blocksOf(kind: PrintedKind): (context: Context) => Block[] {
  return (context) =>
    (context.blocks ?? []).flatMap((block) => (block.kind === kind ? printed(block.text, 2, context) : []));
}

/** Its headings stand under that of its section, so none is above the `highest` level. */
function printed(text: string, highest: 2 | 3, context: Context): Block[] {
  const values = inlineValues(context);
  return readPassages(text, context.pictures).map((passage) =>
    filled(
      passage.kind === 'heading' && passage.level < highest ? { ...passage, level: highest } : passage,
      values,
    ),
  );
}
