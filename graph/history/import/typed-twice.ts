import { max, sum } from 'd3-array';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import type { PastTask } from '../../domain/history/past-task.ts';

/** People round the hours that they type, and the day too. */
const TOLERANCE = 0.1;
const MOST_DAYS_APART = 31;

/**
 * Whether one project's `typed` tasks may be among the `imported` ones under other titles: a project of those is
 * known to be `related`, has its name, or took about as long and ended at about the same time.
 */
export function mayRepeat(
  typed: PastTask[],
  imported: Iterable<PastTask>,
  related: Iterable<string>,
): boolean {
  const names = new Set(
    [...related, ...typed.map(({ project }) => project)].map((name) => name.toLowerCase()),
  );
  const [hours, end] = figuresOf(typed);
  return Map.groupBy(imported, ({ project }) => project.toLowerCase())
    .entries()
    .some(([project, tasks]) => {
      const [otherHours, otherEnd] = figuresOf(tasks);
      const together =
        !end || !otherEnd || Math.abs(differenceInCalendarDays(end, otherEnd)) <= MOST_DAYS_APART;
      return names.has(project) || (together && Math.abs(hours - otherHours) <= TOLERANCE * hours);
    });
}

function figuresOf(tasks: PastTask[]): [hours: number, end: string | undefined] {
  return [sum(tasks, ({ hours }) => hours), max(tasks, ({ completed }) => completed ?? undefined)];
}
