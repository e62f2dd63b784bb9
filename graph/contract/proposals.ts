import { z } from 'zod';
import { languageSchema } from '../domain/text/language.ts';
import type { Gap } from '../domain/pricing/quote.ts';
import type { Revision } from '../domain/proposal/revision.ts';
import type { PrivateNames } from '../domain/proposal/privacy/private-names.ts';
import type { Flag } from '../domain/proposal/flags.ts';
import { byId, fileRefSchema, nothing, takes } from './command.ts';
import type { BlockPlaceholder, InlinePlaceholder } from '../domain/proposal/placeholders.ts';

export const clientFormatSchema = z.enum(['pdf', 'docx', 'md']);
export type ClientFormat = z.infer<typeof clientFormatSchema>;

export const trackerSchema = z.enum(['jira', 'azure', 'linear']);
export type Tracker = z.infer<typeof trackerSchema>;

const target = {
  format: clientFormatSchema,
  file: fileRefSchema,
  /** A DOCX goes into the firm's Word template. */
  inTemplate: z.boolean().default(false),
  acceptFlags: z.boolean().default(false),
};

export interface Exported {
  revisionId: string;
  version: number;
  draft: boolean;
  gaps: Gap[];
  flags: Flag[];
  /** The words in it that are in the other language. */
  untranslated: string[];
}

/** What only the making of the document can tell. */
export interface Proof {
  /** As they print. */
  figures: Record<InlinePlaceholder, string>;
  /** The sections that have nothing to print. */
  empty: BlockPlaceholder[];
  /** Of characters that no font has. */
  flags: Flag[];
}

export const proposalCommands = {
  /** The PDF that an export would write now. It freezes nothing. */
  'proposals.preview': takes(byId).gives<Uint8Array>(),
  'proposals.proof': takes(byId).gives<Proof>(),
  /** Past projects and other clients, which this estimate's proposal must not name. */
  'proposals.privateNames': takes(byId).gives<PrivateNames>(),
  /** Freezes a revision, unless the last one still stands. A flagged proposal is refused without `acceptFlags`. */
  'proposals.export': takes(byId.extend(target)).gives<Exported>(),
  /** The number that the next new proposal would take, and what this laptop ends its numbers with. */
  'proposals.numbering': takes(nothing).gives<{ next: string; mark: string }>(),
  'proposals.setMark': takes(z.object({ mark: z.string().regex(/^[\p{L}\d]{0,10}$/u) })).gives(),
  /** What the chosen engine's language model offers for a wording. Null if it has no sound translation. */
  'proposals.translate': takes(z.object({ text: z.string(), language: languageSchema })).gives<
    string | null
  >(),
  /** The internal XLSX. */
  'proposals.exportWorkbook': takes(byId.extend({ file: fileRefSchema })).gives(),
  /** A CSV for a tracker's importer. Of a won estimate, it holds the contract and its accepted changes. */
  'proposals.exportTracker': takes(byId.extend({ file: fileRefSchema, tracker: trackerSchema })).gives(),
  /** Of an estimate, oldest first. */
  'revisions.list': takes(byId).gives<Revision[]>(),
  /** Without `acceptFlags`, characters that no font has, or a private name in the Word template, refuse it. */
  'revisions.export': takes(z.object({ revisionId: z.string(), ...target })).gives(),
};

export interface ProposalEvents {
  /** A revision of this estimate was frozen here, or arrived from a colleague. */
  'revisions.changed': { estimateId: string };
}
