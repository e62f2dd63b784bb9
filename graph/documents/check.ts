import type { Run } from '../domain/estimate/run.ts';
import { flagsOf, templateFlagsOf, type Flag } from '../domain/proposal/flags.ts';
import { isOpen, wordingsToTranslate } from '../domain/proposal/language/untranslated.ts';
import { withLibrary } from '../domain/proposal/privacy/cleared.ts';
import { formsOf, keyOf } from '../domain/proposal/privacy/names.ts';
import { insideForms, type PrivateNames } from '../domain/proposal/privacy/private-names.ts';
import { raisedByClient } from '../domain/proposal/privacy/raised.ts';
import type { Proposal } from '../domain/proposal/revision.ts';
import { available } from '../domain/proposal/templates/chosen.ts';
import { FEATURES } from '../domain/text/catalogue.ts';
import { projectNames } from '../history/task-store.ts';
import type { Database } from '../storage/database.ts';
import { EstimateStore } from '../storage/estimate-store.ts';
import { readLibrary } from '../storage/library-store.ts';
import { RevisionStore } from '../storage/revision-store.ts';
import { readSettings } from '../storage/settings-store.ts';

// What an export is checked for. It takes long lists of words, and a third of a second to load them.

/** A project called "Website" or "Reports" gives nothing away. */
const ORDINARY = FEATURES.flatMap(({ name, module }) => [name, module].flatMap(Object.values)).map(keyOf);

export interface ToCheck {
  run: Run;
  proposal: Proposal;
  /** Before the person's translations were laid over it. */
  drafted: Proposal | undefined;
  templateText: string | undefined;
}

export interface Findings {
  flags: Flag[];
  untranslated: string[];
}

export function check(db: Database, { run, proposal, drafted, templateText }: ToCheck): Findings {
  const wordings = drafted ? wordingsToTranslate(drafted, run, new RevisionStore(db).of(run.id)) : [];
  return {
    flags: run.contract
      ? templateFlags(db, proposal, templateText)
      : flagsOf(proposal, privateNames(db, run), templateText),
    untranslated: wordings.filter(isOpen).map(({ source }) => source),
  };
}

/** For a frozen proposal, whose own words were checked as it was frozen. */
export function templateFlags(db: Database, proposal: Proposal, templateText?: string): Flag[] {
  return templateText ? templateFlagsOf(proposal, privateNames(db, {}), templateText) : [];
}

export function privateNames(
  db: Database,
  { estimates = {}, calibration, transcript, blocks }: Partial<Run>,
): PrivateNames {
  // An estimate from a colleague may rest on projects that are not in this history.
  const cited = Object.values(estimates).flatMap(({ precedents }) =>
    precedents.map(({ project }) => project),
  );
  const similar = calibration?.similar?.map(({ name }) => name) ?? [];
  const projects = [...new Set([...projectNames(db), ...cited, ...similar])];
  const quoted = [...new Set(new EstimateStore(db).list().map(({ client }) => client.trim()))];
  const { clients, clearedIds } = withLibrary(
    { projects, clients: quoted },
    available(readLibrary(db), blocks),
  );
  const forms = [...[...projects, ...clients].flatMap(formsOf), ...insideForms([])];
  const raised = raisedByClient(forms, transcript ?? '', readSettings(db).firm);
  const harmless = ` ${ORDINARY.join(' \n ')} `;
  const isPrivate = (key: string): boolean => !harmless.includes(` ${key} `);
  return { projects: projects.filter((name) => isPrivate(keyOf(name))), clients, raised, clearedIds };
}
