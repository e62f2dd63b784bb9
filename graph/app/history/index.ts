import type { historyCommands } from '../../contract/history.ts';
import type { Task } from '../../domain/scope.ts';
import type { Accuracy } from '../accuracy/index.ts';
import type { Core, Feature } from '../core.ts';

export interface History extends Feature<typeof historyCommands> {
  /** Imports a file that needs no answers. */
  importFile(path: string): Promise<unknown>;
  /** The rows of a CSV, TSV or XLSX task list, unchanged and in order. */
  readTaskList(path: string): Promise<Task[]>;
}

export function openHistory(_core: Core, _accuracy: Pick<Accuracy, 'nearestTasks' | 'indexed'>): History {
  return { handlers: {}, importFile: async () => {}, readTaskList: async () => [] };
}
