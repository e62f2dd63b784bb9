import { BACKUP_EXTENSION } from '../../../graph/contract/backups.ts';
import { call } from '../../api.ts';
import { afterSaving } from '../../stores/autosave.ts';
import { useSaveAs } from '../../ui/files.tsx';

export function useBackUp(): () => Promise<void> {
  const saveAs = useSaveAs();
  return () =>
    // Swedish dates read 2026-03-04, in local time.
    saveAs(`Precedent ${new Date().toLocaleDateString('sv')}${BACKUP_EXTENSION}`, (file) =>
      afterSaving(() => call('backups.save', { file })),
    );
}
