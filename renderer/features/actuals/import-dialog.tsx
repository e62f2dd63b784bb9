import { sum } from 'd3-array';
import { useMemo, useState, type ReactNode } from 'react';
import type { ActualsFile } from '../../../graph/contract/actuals.ts';
import {
  matchFile,
  outsideId,
  projectsOf,
  withMatches,
  type Actuals,
} from '../../../graph/domain/estimate/actuals.ts';
import { byModule, type Task } from '../../../graph/domain/scope/scope.ts';
import { useFormat, useLocalise, useSay } from '../../i18n.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/fields.tsx';
import { Badge, Callout } from '../../ui/status.tsx';
import { Cell, Header, VirtualGrid } from '../../ui/virtual-grid.tsx';
import { editActuals } from './sheet.ts';

interface Props {
  file: ActualsFile;
  actuals: Actuals;
  tasks: Task[];
  onClose: () => void;
}

/** Every row of the file is shown with the task that it goes to. Those that matched none come first. */
export function ImportDialog({ file, actuals, tasks, onClose }: Props): ReactNode {
  const say = useSay();
  const format = useFormat();
  const localise = useLocalise();
  const found = useMemo(() => matchFile(tasks, actuals, file), [tasks, actuals, file]);
  const projects = useMemo(() => projectsOf(found), [found]);
  const [project, setProject] = useState(projects[0] ?? '');
  const [chosen, setChosen] = useState<Record<string, string | null>>({});
  const [activeKey, setActiveKey] = useState<string | null>(null);

  const rows = found
    .filter(({ row }) => row.project === project)
    .sort((a, b) => Number(a.to !== null) - Number(b.to !== null))
    .map(({ row, to }) => ({ key: row.key, row, to: row.key in chosen ? (chosen[row.key] ?? null) : to }));
  const [taken, left] = [rows.filter(({ to }) => to !== null), rows.filter(({ to }) => to === null)];
  const taskIds = new Set(tasks.map((task) => task.id));
  const options = useMemo(
    () =>
      byModule(tasks).map(([module, group]) => (
        <optgroup key={module} label={module || say('actuals.noModule')}>
          {group.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </optgroup>
      )),
    [tasks, say],
  );

  function take(): void {
    editActuals((latest) => withMatches(latest, taken, file));
    onClose();
  }

  return (
    <Dialog
      wide
      title={say('actuals.file.title')}
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={taken.length === 0} onClick={take}>
          {say('actuals.file.take', { rows: taken.length })}
        </Button>
      }
    >
      {file.reading.notes.map(({ text }) => (
        <Callout key={text.en} tone="amber">
          {localise(text)}
        </Callout>
      ))}
      {projects.length > 1 && (
        <Select
          label={say('actuals.file.project')}
          options={projects.map((name) => [name, name || '–'] as const)}
          value={project}
          onChange={setProject}
        />
      )}
      <div className="card flex h-72 flex-col overflow-hidden">
        <VirtualGrid
          label={say('actuals.file.rows')}
          rows={rows}
          columns="grid-cols-[1fr_4rem_1fr]"
          headers={
            <>
              <Header>{say('actuals.file.row')}</Header>
              <Header className="text-right">{say('actuals.file.hours')}</Header>
              <Header>{say('actuals.file.goesTo')}</Header>
            </>
          }
          activeKey={activeKey}
          onActivate={setActiveKey}
          hasCell={() => true}
        >
          {({ row, to }, tabIndex) => (
            <>
              <Cell className="px-1.5">
                <span className="truncate">{row.title}</span>
                {row.state && <Badge>{say(`actuals.file.states.${row.state}`)}</Badge>}
              </Cell>
              <Cell className="justify-end px-1.5 tabular-nums">{format.number(row.hours)}</Cell>
              <Cell>
                <select
                  data-cell="title"
                  aria-label={say('actuals.file.taskFor', { title: row.title })}
                  className={`input-quiet w-full ${to === null ? 'text-amber' : ''}`}
                  value={to ?? ''}
                  tabIndex={tabIndex}
                  onChange={(event) => setChosen({ ...chosen, [row.key]: event.target.value || null })}
                >
                  <option value="">{say('actuals.file.skip')}</option>
                  <option value={to !== null && !taskIds.has(to) ? to : outsideId(row.key)}>
                    {say('actuals.outside')}
                  </option>
                  {options}
                </select>
              </Cell>
            </>
          )}
        </VirtualGrid>
      </div>
      <div className="flex items-center gap-2">
        <p role="status" className="grow text-muted">
          {say('actuals.file.addsUp')}{' '}
          {left.length > 0 &&
            say('actuals.file.left', {
              rows: left.length,
              hours: format.hours(sum(left, ({ row }) => row.hours)),
            })}
        </p>
        {left.length > 0 && (
          <Button
            onClick={() =>
              setChosen({ ...chosen, ...Object.fromEntries(left.map(({ key }) => [key, outsideId(key)])) })
            }
          >
            {say('actuals.file.allOutside')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
