import { ChevronDown, ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Found, HistoryFilter, ProjectSummary, StoredTask } from '../../../graph/contract/history.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { useAnswer } from '../../queries.ts';
import { Badge } from '../../ui/status.tsx';
import { VirtualTable, type Column } from '../../ui/virtual-table.tsx';
import { TaskDialog } from './task-dialog.tsx';
import { treeRows, type BranchRow, type TreeRow } from './tree-rows.ts';

const PAGE = 40;
const INDENT_REM = 1.25;

interface TaskRow {
  level: number;
  task: StoredTask;
  isSimilar: boolean;
}
type Row = BranchRow | TaskRow;

interface Props {
  filter: HistoryFilter;
  found: Found;
  projects: ProjectSummary[];
}

/** Projects, their features and the tickets below. A search for words gives a flat list, the best first. */
export function TaskTable({ filter, found, projects }: Props): ReactNode {
  const say = useSay();
  const format = useFormat();
  const [page, setPage] = useState(0);
  const [toggled, setToggled] = useState(new Set<string>());
  const [open, setOpen] = useState<StoredTask>();
  const rows = useMemo(() => treeRows(found, toggled), [found, toggled]);
  const tasks = useTasksAround(page, rows, found);
  const isTree = found.projects.length > 0;
  const excluded = new Set(projects.filter((project) => project.excluded).map((project) => project.name));
  const leftOut = (project: string): ReactNode =>
    excluded.has(project) && <Badge tone="amber">{say('history.leftOut')}</Badge>;

  function rowAt(index: number): Row | undefined {
    const row = rows[index];
    if (!row || 'branch' in row) return row;
    const task = tasks.get(found.ids[row.position] ?? 0);
    return task && { level: row.level, task, isSimilar: row.position >= found.byWords };
  }

  function branchName({ level, branch, expanded }: BranchRow): ReactNode {
    const Chevron = expanded ? ChevronDown : ChevronRight;
    return (
      <>
        <Chevron aria-hidden size={14} className="-mr-0.5 shrink-0 text-muted" />
        <span className={`truncate ${level === 1 ? 'font-semibold' : 'font-medium'}`}>
          {branch.name || say('history.noProject')}
        </span>
        <span className="shrink-0 text-xs text-muted">{say('history.count', { count: branch.count })}</span>
        {level === 1 && leftOut(branch.name)}
      </>
    );
  }

  const taskName = ({ task, isSimilar }: TaskRow): ReactNode => (
    <>
      <span className={`truncate ${isTree ? 'ml-5' : ''}`}>{task.title}</span>
      {isSimilar && <Badge tone="accent">{say('history.similar')}</Badge>}
      {task.corrected && <Badge>{say('history.corrected')}</Badge>}
      {!isTree && leftOut(task.project)}
    </>
  );

  const figures = (row: Row): Pick<StoredTask, 'hours' | 'estimate' | 'completed'> =>
    'branch' in row ? row.branch : row.task;
  const place: Column<Row> = {
    header: say('history.project'),
    width: 'minmax(0, 2fr)',
    muted: true,
    cell: (row) =>
      'task' in row &&
      [row.task.project, row.task.epic ?? row.task.parent ?? row.task.module].filter(Boolean).join(' › '),
  };
  const columns: Column<Row>[] = [
    {
      header: say(isTree ? 'history.work' : 'history.task'),
      width: 'minmax(0, 3fr)',
      cell: (row) => (
        <span
          className="flex items-center gap-2"
          style={{ paddingLeft: `${(row.level - 1) * INDENT_REM}rem` }}
        >
          {'branch' in row ? branchName(row) : taskName(row)}
        </span>
      ),
    },
    ...(isTree ? [] : [place]),
    {
      header: say('history.kind'),
      width: '8rem',
      muted: true,
      cell: (row) => 'task' in row && row.task.kind && say(`history.kinds.${row.task.kind}`),
    },
    {
      header: say('history.estimate'),
      width: '6rem',
      numeric: true,
      muted: true,
      cell: (row) => {
        const { estimate } = figures(row);
        return estimate && format.hours(estimate);
      },
    },
    {
      header: say('history.hours'),
      width: '6rem',
      numeric: true,
      cell: (row) => (
        <span className={'branch' in row ? 'font-medium' : ''}>{format.hours(figures(row).hours)}</span>
      ),
    },
    {
      header: say('history.completed'),
      width: '6.5rem',
      numeric: true,
      muted: true,
      cell: (row) => {
        const { completed } = figures(row);
        return completed && format.date(completed);
      },
    },
  ];
  return (
    <>
      <VirtualTable
        key={JSON.stringify(filter)}
        label={say('history.tasks')}
        columns={columns}
        count={rows.length}
        rowAt={rowAt}
        placeOf={(row) => row}
        onRange={(first) => setPage(Math.floor(first / PAGE))}
        onOpen={(row) =>
          'task' in row ? setOpen(row.task) : setToggled(toggled.symmetricDifference(new Set([row.key])))
        }
      />
      {open && <TaskDialog task={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

/** The window holds every id, but only the tasks of the pages in and near view. */
function useTasksAround(page: number, rows: TreeRow[], { ids }: Found): Map<number, StoredTask> {
  const near = rows.slice(Math.max(0, page - 1) * PAGE, (page + 3) * PAGE);
  const wanted = near.flatMap((row) => ('position' in row ? (ids[row.position] ?? []) : []));
  return new Map(useAnswer('history.tasks', { ids: wanted })?.map((task) => [task.id, task]));
}
