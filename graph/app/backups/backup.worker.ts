import { unpackBackup, writeBackup } from '../../storage/backups/backup-file.ts';
import { serve } from '../../workers/serve.ts';

const api = { writeBackup, unpackBackup };
export type BackupWorker = typeof api;

serve(api);
