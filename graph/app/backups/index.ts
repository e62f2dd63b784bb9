import type { backupCommands } from '../../contract/backups.ts';
import type { Result } from '../../domain/errors.ts';
import type { Core, Feature } from '../core.ts';

/** Backups outlive any one workspace, since a restore replaces it and a damaged one does not open. */
export interface BackupDependencies extends Pick<Core, 'host' | 'files'> {
  dir(): string;
  workspace(): Promise<Result<{ core: Core }>>;
  whileClosed(work: () => void | Promise<void>): Promise<void>;
}

export function openBackups(_dependencies: BackupDependencies): Feature<typeof backupCommands> {
  return { handlers: {} };
}
