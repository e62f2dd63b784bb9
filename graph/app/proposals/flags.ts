import type { Run } from '../../domain/estimate/run.ts';
import { withLibrary } from '../../domain/proposal/privacy/cleared.ts';
import { formsOf, keyOf } from '../../domain/proposal/privacy/names.ts';
import { insideForms, type PrivateNames } from '../../domain/proposal/privacy/private-names.ts';
import { raisedByClient } from '../../domain/proposal/privacy/raised.ts';
import { FEATURES } from '../../domain/text/catalogue.ts';
import { projectNames } from '../../history/task-store.ts';
import type { Database } from '../../storage/database.ts';
import { EstimateStore } from '../../storage/estimate-store.ts';
import { readLibrary } from '../../storage/library-store.ts';
import { readSettings } from '../../storage/settings-store.ts';

export { isOpen, wordingsToTranslate } from '../../domain/proposal/language/untranslated.ts';
export { flagsOf } from '../../domain/proposal/flags.ts';

/** A project called "Website" or "Reports" gives nothing away. */
const ORDINARY = FEATURES.flatMap(({ name, module }) => [name, module].flatMap(Object.values)).map(keyOf);

export function privateNames(db: Database, { estimates, calibration, transcript }: Run): PrivateNames {
  // An estimate from a colleague may rest on projects that are not in this history.
  const cited = Object.values(estimates).flatMap(({ precedents }) =>
    precedents.map(({ project }) => project),
  );
  const similar = calibration?.similar?.map(({ name }) => name) ?? [];
  const projects = [...new Set([...projectNames(db), ...cited, ...similar])];
  const quoted = [...new Set(new EstimateStore(db).list().map(({ client }) => client.trim()))];
  const { clients, clearedIds } = withLibrary({ projects, clients: quoted }, readLibrary(db));
  const forms = [...[...projects, ...clients].flatMap(formsOf), ...insideForms([])];
  const raised = raisedByClient(forms, transcript ?? '', readSettings(db).firm);
  const harmless = ` ${ORDINARY.join(' \n ')} `;
  const isPrivate = (key: string): boolean => !harmless.includes(` ${key} `) && !raised.includes(key);
  return { projects: projects.filter((name) => isPrivate(keyOf(name))), clients, raised, clearedIds };
}
