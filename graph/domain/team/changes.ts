import { z } from 'zod';
import { correctionSchema, pastTaskSchema } from '../history/past-task.ts';
import { rateCardSchema } from '../pricing/pricing.ts';
import { revisionSchema } from '../proposal/revision.ts';
import {
  blockSchema,
  wordTemplateSchema,
  type LibraryBlock,
  type WordTemplate,
} from '../settings/library.ts';
import { firmSizeSchema, type FirmSize } from '../hours/firm-size.ts';

// Beside its sources, the ledger holds what people decided: records, each with a kind and a key. A change gives
// one a value, or null for none.

export const kindSchema = z.enum([
  'correction',
  'deletion',
  'exclusion',
  'withdrawal',
  'revision',
  'rateCard',
  'referenceSize',
  'block',
  'wordTemplate',
]);
export type Kind = z.infer<typeof kindSchema>;

const frozenSchema = revisionSchema.omit({ id: true }).refine(({ proposal }) => !proposal.sample);
/** Nothing stops two cards from having one name. */
const rateCardsSchema = z.array(rateCardSchema).min(1);

export interface Values {
  correction: z.infer<typeof correctionSchema>;
  /** False says that the task is wanted. */
  deletion: boolean;
  exclusion: true;
  /** Of an import. */
  withdrawal: true;
  revision: z.infer<typeof frozenSchema>;
  rateCard: z.infer<typeof rateCardsSchema>;
  referenceSize: FirmSize;
  block: LibraryBlock;
  wordTemplate: WordTemplate;
}

/** Each field of a task is a record of its own, so corrections to different fields both stand. */
export function correctionKey(field: string, taskKey: string): string {
  return `${field}:${taskKey}`;
}

export function splitCorrectionKey(key: string): [field: string, taskKey: string] {
  const colon = key.indexOf(':');
  return [key.slice(0, colon), key.slice(colon + 1)];
}

/** The task that a record is about, if it is about one. */
export function taskKeyOf({ kind, key }: Pick<Change, 'kind' | 'key'>): string | undefined {
  return kind === 'correction' ? splitCorrectionKey(key)[1] : kind === 'deletion' ? key : undefined;
}

export const DEFAULT_CARD_KEY = 'default';
export const NAMED_CARD_PREFIX = 'named:';

/** It names no laptop and no counter, so a copied or restored workspace can go on. */
export interface Change {
  kind: Kind;
  key: string;
  id: string;
  writtenAt: string;
  value: unknown;
  /** The ids of all the earlier changes to this record that its author had seen. */
  replaces: string[];
}

function change(kind: Kind, key: z.ZodString | z.ZodUUID, value: z.ZodType): z.ZodType<Change> {
  const id = z.string().min(1);
  return z.object({
    kind: z.literal(kind),
    key,
    id,
    writtenAt: z.iso.datetime(),
    value,
    replaces: z.array(id),
  });
}

export const changeSchema = z.union([
  change('correction', z.string().regex(/^[a-z]+:./s), correctionSchema.nullable()).refine(
    ({ key, value }) => !value || Object.keys(value).join() === splitCorrectionKey(key)[0],
  ),
  change('deletion', pastTaskSchema.shape.key, z.boolean().nullable()),
  change('exclusion', z.string(), z.literal(true).nullable()),
  change('withdrawal', z.string(), z.literal(true).nullable()),
  change('referenceSize', z.string(), firmSizeSchema.nullable()).refine(
    ({ key, value }) => !value || (value as FirmSize).name === key,
  ),
  change('block', z.string(), blockSchema.nullable()).refine(
    ({ key, value }) => !value || (value as LibraryBlock).id === key,
  ),
  change('wordTemplate', z.string(), wordTemplateSchema.nullable()),
  change('revision', revisionSchema.shape.id, frozenSchema),
  change(
    'rateCard',
    z.string().refine((key) => key === DEFAULT_CARD_KEY || key.startsWith(NAMED_CARD_PREFIX)),
    rateCardsSchema.nullable(),
  ),
]);
