import type { Found, ProjectSummary, Search } from '../contract/history.ts';
import { withConnection } from '../storage/database.ts';
import { writeWhole } from '../storage/whole-file.ts';
import { serve } from '../workers/serve.ts';
import { findTasks, listProjects, tasksById } from './browse.ts';
import { historyCsv } from './export-csv.ts';

/** The queries that read the whole history. */
const api = {
  find: (database: string, search: Search): Promise<Found> =>
    withConnection(database, (db) => findTasks(db, search)),

  projects: (database: string): Promise<ProjectSummary[]> => withConnection(database, listProjects),

  exportCsv: (database: string, ids: Uint32Array, path: string): Promise<void> =>
    withConnection(database, (db) => writeWhole(path, historyCsv(tasksById(db, ids)))),
};

export type BrowseWorker = typeof api;

serve(api);
