import { ascending, max, min } from 'd3-array';
import type { WorkKind } from '../../domain/history/past-task.ts';
import { titleGist } from '../../domain/hours/hours.ts';
import type { Database } from '../../storage/database.ts';

interface Row {
  id: number;
  key: string;
  project: string;
  module: string;
  title: string;
  estimate: number | null;
  hours: number;
  started: string | null;
  completed: string | null;
  parent: string | null;
  epic: string | null;
  kind: WorkKind | null;
}

export interface PastWork extends Row {
  /** Its index in the timeline. */
  position: number;
  /** In days. Tasks of one day are a fraction apart, project by project, and undated tasks come first. */
  begin: number;
  end: number;
}

/** The positions from `from` up to, but not including, `to`. A replay sees only the span before its date. */
export interface Span {
  from: number;
  to: number;
}

/** Only the start of a task's description is read. */
export const DESCRIPTION_LENGTH = 600;

/** A project's recurring task is searched by its latest few copies, so that it cannot crowd out the rest. */
const COPIES_SEARCHED = 2;
/** Estimates search this many of the latest tasks by meaning, so they wait for no other vectors. */
const RECENT_TASKS = 12_000;
const DAY_MS = 86_400_000;

/** The usable history in the order in which it was finished, whatever the order in which it was imported. */
export class Timeline {
  readonly tasks: readonly PastWork[];
  /** Whole projects, which are no precedents for a task. */
  readonly totals: readonly PastWork[];
  readonly #db: Database;
  readonly #replacedAt: Int32Array;
  readonly #positions: Int32Array;
  #byKey: Map<string, PastWork> | undefined;

  constructor(db: Database, leftOut: ReadonlySet<number> = new Set()) {
    const rows = db
      .prepare<[], Row>(
        `SELECT id, key, project, module, title, estimate, hours, started, completed, parent, epic, kind
         FROM usable_tasks ORDER BY project, key`,
      )
      .all();
    this.#db = db;
    this.tasks = inTimeOrder(rows.filter(({ id, kind }) => kind !== 'total' && !leftOut.has(id)));
    this.totals = inTimeOrder(rows.filter(({ kind }) => kind === 'total'));
    this.#positions = new Int32Array((max(rows, ({ id }) => id) ?? 0) + 1).fill(-1);
    for (const { id, position } of this.tasks) this.#positions[id] = position;
    this.#replacedAt = new Int32Array(this.tasks.length).fill(rows.length);
    for (const copies of Map.groupBy(this.tasks, titleGist).values())
      copies.forEach(({ position }, i) => {
        this.#replacedAt[position] = copies[i + COPIES_SEARCHED]?.position ?? rows.length;
      });
  }

  get whole(): Span {
    return { from: 0, to: this.tasks.length };
  }

  get recent(): Span {
    return { from: Math.max(0, this.tasks.length - RECENT_TASKS), to: this.tasks.length };
  }

  /** -1 for a task that is not usable. */
  positionOf(id: number): number {
    return this.#positions[id] ?? -1;
  }

  withKey(key: string): PastWork | undefined {
    return (this.#byKey ??= new Map(this.tasks.map((task) => [task.key, task]))).get(key);
  }

  /** By task id. They are most of a history's size and only the latest are needed, so they stay on disk. */
  descriptionsOf(ids: readonly number[]): Map<number, string> {
    const rows = this.#db
      .prepare<[string], [number, string]>(
        `SELECT tasks.id, substr(description, 1, ${DESCRIPTION_LENGTH})
         FROM json_each(?) CROSS JOIN tasks ON tasks.id = value`,
      )
      .raw()
      .all(JSON.stringify(ids));
    return new Map(rows);
  }

  wholeDescriptionOf(id: number): string {
    return (
      this.#db.prepare<[number], string>('SELECT description FROM tasks WHERE id = ?').pluck().get(id) ?? ''
    );
  }

  isSearched(position: number, { from, to }: Span): boolean {
    return position >= from && position < to && (this.#replacedAt[position] ?? 0) >= to;
  }

  /** It stands in for today, so that numbers do not drift with the calendar. */
  newestDay({ to }: Span = this.whole): number {
    return this.tasks[to - 1]?.end ?? 0;
  }

  yearsOld(task: PastWork, span: Span): number {
    return (this.newestDay(span) - task.end) / 365;
  }
}

function inTimeOrder(rows: Row[]): PastWork[] {
  const dayOf = (date: string | null): number | undefined => (date ? Date.parse(date) / DAY_MS : undefined);
  const beforeAll = (min(rows, (row) => dayOf(row.completed ?? row.started)) ?? 0) - 1;
  const tasks = rows.map((row, rank) => {
    const end = dayOf(row.completed ?? row.started) ?? beforeAll;
    const begin = Math.min(dayOf(row.started) ?? end, end);
    const fraction = rank / rows.length;
    return Object.assign(row, { position: 0, begin: begin + fraction, end: end + fraction });
  });
  tasks.sort((a, b) => ascending(a.end, b.end)).forEach((task, position) => (task.position = position));
  return tasks;
}
