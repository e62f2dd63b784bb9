import type { WorkspaceKind } from '../../graph/contract/shell.ts';
import { call } from '../api.ts';
import { flushSaves } from './autosave.ts';
import { reportError } from './notices.ts';

/** The window reloads once the other workspace is open. */
export function switchWorkspace(kind: WorkspaceKind): Promise<unknown> {
  return flushSaves()
    .then(() => call('workspace.open', { kind }))
    .catch(reportError);
}
