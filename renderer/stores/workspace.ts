import type { WorkspaceKind } from '../../graph/contract/shell.ts';
import { call } from '../api.ts';
import { afterSaving } from './autosave.ts';
import { reportError } from './notices.ts';

/** The window reloads once the other workspace is open. */
export function switchWorkspace(kind: WorkspaceKind): Promise<unknown> {
  return afterSaving(() => call('workspace.open', { kind })).catch(reportError);
}
