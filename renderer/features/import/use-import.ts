import { useEffect, useState } from 'react';
import type { FileReport, FileToImport } from '../../../graph/contract/history.ts';
import { call } from '../../api.ts';
import { useEvent } from '../../hooks.ts';

/** Enough to check by eye, and few enough to reach the window without a pause. */
const LISTED_ROWS = 10_000;

interface Preview {
  files: FileToImport[];
  reports: FileReport[];
  error?: unknown;
}

export interface Import {
  /** The latest that is known. It is of earlier choices while `activity` is `reading`. */
  reports: FileReport[];
  error: unknown;
  activity: 'reading' | 'storing' | null;
  progress: number;
  store(): Promise<FileReport[]>;
}

/** Previews the files whenever they or their choices change. */
export function useImport(files: FileToImport[]): Import {
  const [preview, setPreview] = useState<Preview>();
  const [storing, setStoring] = useState(false);
  const [progress, setProgress] = useState(0);
  useEvent('import.progress', ({ fraction }) => setProgress(fraction));

  useEffect(() => {
    let pending = true;
    const show = (result: Omit<Preview, 'files'>): void => {
      if (pending) setPreview({ files, ...result });
      pending = false;
    };
    call('import.run', { files, dryRun: true, limit: Math.floor(LISTED_ROWS / files.length) }).then(
      (reports) => show({ reports }),
      (error: unknown) => show({ reports: [], error }),
    );
    return () => {
      if (pending) void call('import.cancel');
      pending = false;
    };
  }, [files]);

  const fresh = preview?.files === files;
  return {
    reports: preview?.reports ?? [],
    error: fresh ? preview.error : undefined,
    activity: storing ? 'storing' : fresh ? null : 'reading',
    progress,
    store() {
      setProgress(0);
      setStoring(true);
      return call('import.run', { files, limit: 0 }).finally(() => setStoring(false));
    },
  };
}
