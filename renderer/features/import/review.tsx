import { sum } from 'd3-array';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FileReport, FileToImport } from '../../../graph/contract/history.ts';
import type { Choices } from '../../../graph/domain/history/import.ts';
import { call } from '../../api.ts';
import { useSay } from '../../i18n.ts';
import { notify } from '../../stores/notices.ts';
import { navigate } from '../../stores/route.ts';
import { Button } from '../../ui/button.tsx';
import { ActionBar } from '../../ui/layout.tsx';
import { Failure, Progress, ToneIcon } from '../../ui/status.tsx';
import { Mapping } from '../../ui/reading/mapping.tsx';
import { Preview } from './preview.tsx';
import { useImport } from './use-import.ts';

interface Props {
  files: FileToImport[];
  onChange: (files: FileToImport[]) => void;
}

/** The chosen files as they would be imported, one at a time. */
export function Review({ files, onChange }: Props): ReactNode {
  const say = useSay();
  const { reports, error, activity, progress, store } = useImport(files);
  const [token, setToken] = useState<string>();
  const selected = Math.max(
    0,
    files.findIndex(({ file }) => file.token === token),
  );
  const current = files[selected];
  const report = reports.length === files.length ? reports[selected] : undefined;
  const unanswered = reports.find(({ reading }) => reading.question);
  const taskCount = sum(reports, ({ added, updated, unchanged }) => added + updated + unchanged);
  const hasNews = reports.some(({ empty }) => !empty);

  function choose(choices: Choices): void {
    if (current) onChange(files.with(selected, { file: current.file, choices, forget: true }));
  }

  function finish(stored: FileReport[]): void {
    // A file that changed on disk since its preview may now raise a question.
    if (stored.some(({ reading }) => reading.question)) return onChange([...files]);
    notify(
      say('import.imported', {
        added: sum(stored, (file) => file.added),
        updated: sum(stored, (file) => file.updated),
      }),
    );
    navigate({ screen: 'history' });
  }

  return (
    <>
      <div
        role="group"
        aria-label={say('import.files')}
        inert={activity === 'storing'}
        className="flex h-10 shrink-0 items-center gap-1 overflow-x-auto border-b px-3"
      >
        {files.map(({ file }, index) => (
          <Button
            key={file.token}
            variant="quiet"
            aria-pressed={index === selected}
            onClick={() => setToken(file.token)}
          >
            {reports[index]?.reading.question && (
              <ToneIcon tone="amber" label={say('import.needsAnswer', { file: file.name })} />
            )}
            {file.name}
          </Button>
        ))}
        <Button
          variant="quiet"
          className="ml-auto"
          icon={X}
          label={say('import.remove')}
          onClick={() => onChange(files.toSpliced(selected, 1))}
        />
      </div>
      <div inert={activity === 'storing'} aria-busy={activity !== null} className="flex min-h-0 grow">
        {error !== undefined && (
          <div className="grow p-5">
            <Failure error={error} />
          </div>
        )}
        {report && current && (
          <>
            <Mapping
              className="w-80 shrink-0 overflow-y-auto border-r p-4"
              key={current.file.token}
              report={report}
              choices={current.choices ?? report.choices}
              onChange={choose}
            />
            <Preview
              report={report}
              choices={current.choices ?? report.choices}
              onChange={choose}
              file={current.file}
            />
          </>
        )}
      </div>
      <ActionBar
        note={
          activity
            ? say(`import.${activity}`)
            : unanswered
              ? say('import.needsAnswer', { file: unanswered.name })
              : say('import.allOrNothing')
        }
      >
        {activity && (
          <div className="w-64">
            <Progress label={say(`import.${activity}`)} ratio={progress} />
          </div>
        )}
        <Button onClick={() => (activity === 'storing' ? call('import.cancel') : onChange([]))}>
          {activity ? say('import.cancel') : say('import.startOver')}
        </Button>
        <Button
          variant="primary"
          disabled={activity !== null || unanswered !== undefined || !hasNews}
          onClick={() => store().then(finish)}
        >
          {taskCount > 0 && !unanswered
            ? say('import.import', { amount: taskCount })
            : say('import.importNothing')}
        </Button>
      </ActionBar>
    </>
  );
}
