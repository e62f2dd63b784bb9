import { Download, History, SearchX, Upload } from 'lucide-react';
import { useReducer, type ReactNode } from 'react';
import type { HistoryFilter } from '../../../graph/contract/history.ts';
import { call } from '../../api.ts';
import { useAnswer } from '../../queries.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { navigate } from '../../stores/route.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { useSaveAs } from '../../ui/files.tsx';
import { ActionBar, Empty, Screen } from '../../ui/layout.tsx';
import { reportError } from '../../stores/notices.ts';
import { DeletedTasks } from './deleted-tasks.tsx';
import { Filters } from './filters.tsx';
import { TaskTable } from './task-table.tsx';
import { useSearch } from './use-search.ts';

const NO_FILTER: HistoryFilter = { text: '', project: null, from: null, to: null };

export function HistoryScreen(): ReactNode {
  const say = useSay();
  const format = useFormat();
  const saveAs = useSaveAs();
  const [filter, change] = useReducer(
    (filter: HistoryFilter, fields: Partial<HistoryFilter>) => ({ ...filter, ...fields }),
    NO_FILTER,
  );
  const projects = useAnswer('history.projects');
  const { search, found, complete } = useSearch(filter);
  const project = projects?.find(({ name }) => name === filter.project);

  const importButton = (
    <Button variant="primary" icon={Upload} onClick={() => navigate({ screen: 'import' })}>
      {say('history.import')}
    </Button>
  );
  if (projects?.length === 0) {
    return (
      <Screen title={say('history.title')} actions={<DeletedTasks />}>
        <Empty icon={History} title={say('history.emptyTitle')} actions={importButton}>
          {say('history.empty')}
        </Empty>
      </Screen>
    );
  }

  const exportButton = (
    <Button
      icon={Download}
      disabled={!found?.ids.length}
      onClick={() =>
        saveAs(say('history.exportName'), (target) => call('history.export', { ...search, target }))
      }
    >
      {say('history.export')}
    </Button>
  );
  return (
    <Screen
      title={say('history.title')}
      actions={
        <>
          <DeletedTasks />
          {exportButton}
          {importButton}
        </>
      }
    >
      <Filters projects={projects ?? []} filter={filter} change={change} />
      {found?.ids.length === 0 && complete ? (
        <Empty icon={SearchX} title={say('history.noMatchTitle')}>
          {say('history.noMatch')}
        </Empty>
      ) : found ? (
        <TaskTable filter={search.filter} found={found} projects={projects ?? []} />
      ) : (
        <div className="grow" />
      )}
      <ActionBar
        note={
          <span role="status">
            {found && say('history.found', { count: found.ids.length, hours: format.hours(found.hours) })}
          </span>
        }
      >
        {project && (
          <Checkbox
            label={say('history.useInEstimates')}
            checked={!project.excluded}
            onChange={(used) =>
              void call('history.setExcluded', { project: project.name, excluded: !used }).catch(reportError)
            }
          />
        )}
      </ActionBar>
    </Screen>
  );
}
