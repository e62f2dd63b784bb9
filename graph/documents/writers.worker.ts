import type { Proof, Tracker } from '../contract/proposals.ts';
import type { QuotedLine } from '../domain/estimate/quoted-lines.ts';
import type { Run } from '../domain/estimate/run.ts';
import type { Flag } from '../domain/proposal/flags.ts';
import type { PrivateNames } from '../domain/proposal/privacy/private-names.ts';
import type { Revision } from '../domain/proposal/revision.ts';
import { withConnection } from '../storage/database.ts';
import { serve } from '../workers/serve.ts';
import type { Findings, ToCheck } from './check.ts';
import { compose, emptySections } from './compose.ts';
import { contextOf } from './context.ts';
import { boxesIn, trialPage, uncommonCharacters } from './html/glyphs.ts';
import { toHtml } from './html/page.ts';
import { inlineValues } from './inline-values.ts';
import { toMarkdown } from './markdown.ts';
import type { EstimatedRun } from './workbook.ts';

// The large libraries load at their first use, so a preview does not wait for them.
const writers = {
  html: (revision: Revision, fontsDir: string): string => toHtml(compose(revision), fontsDir),
  chips(revision: Revision): Omit<Proof, 'flags'> {
    const context = contextOf(revision);
    return { figures: inlineValues(context), empty: emptySections(context) };
  },
  check: (database: string, subject: ToCheck): Promise<Findings> =>
    withConnection(database, async (db) => (await import('./check.ts')).check(db, subject)),
  templateFlags: (database: string, { proposal }: Revision, text: string): Promise<Flag[]> =>
    withConnection(database, async (db) => (await import('./check.ts')).templateFlags(db, proposal, text)),
  privateNames: (database: string, run: Run): Promise<PrivateNames> =>
    withConnection(database, async (db) => (await import('./check.ts')).privateNames(db, run)),
  uncommonCharacters: (revision: Revision): string[] => uncommonCharacters(compose(revision)),
  trialPage,
  boxesIn,
  markdown: (revision: Revision): string => toMarkdown(compose(revision)),
  docx: async (revision: Revision): Promise<Uint8Array> =>
    (await import('./docx/file.ts')).toDocx(compose(revision)),
  intoTemplate: async (revision: Revision, template: string): Promise<Uint8Array> =>
    (await import('./docx/template.ts')).intoTemplate(revision, Buffer.from(template, 'base64')),
  checkTemplate: async (name: string, bytes: Uint8Array): Promise<string> =>
    (await import('./docx/template.ts')).checkTemplate(name, bytes),
  tracker: async (lines: QuotedLine[], project: string, tracker: Tracker): Promise<string> =>
    (await import('./tracker-csv.ts')).trackerCsv(lines, project, tracker),
  workbook: async (run: EstimatedRun, sample: boolean): Promise<Uint8Array> =>
    (await import('./workbook.ts')).toWorkbook(run, sample),
};
export type Writers = typeof writers;

serve(writers);
