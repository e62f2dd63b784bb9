import { ascending, greatest, max, sum } from 'd3-array';
import { TASK_FIELDS, type PastTask } from '../../domain/history/past-task.ts';
import { EXPORT, type Statement } from '../../domain/history/source.ts';
import { spanOf } from '../reading/group.ts';
import { MAX_HOURS, roundHours } from '../reading/times.ts';
import { isTracked, isTyped, type Claim, type Work } from './work.ts';

/** The task that a work's statements amount to. Undefined while it is not finished. */
export function taskOf({ key, claims: all, entries, partOf }: Work): PastTask | undefined {
  const [{ statement: only }] = all;
  if (partOf) return undefined;
  if (all.length === 1 && !entries && !only.entries && !only.line)
    return only.state && only.state !== 'removed' ? undefined : withFields(key, only, only.hours);

  const claims = current(all);
  const tracked = claims.filter(isTracked);
  const lead = newest(tracked.length > 0 ? tracked : claims);
  const { state } = lead.statement;
  if (state && state !== 'removed' && !claims.some(isTyped)) return undefined;

  // Two tools that speak of one task each know some of the same hours.
  const totals = [
    ...Map.groupBy(
      claims.filter((claim) => !claim.entries),
      ({ tool }) => tool,
    ).values(),
  ].map(newest);
  const total = greatest(totals, ({ statement }) => statement.hours);
  const until = total && totalUntil(total);
  const later =
    entries?.filter(({ days }) => until && days.length > 0 && days.every((day) => day > until)) ?? [];
  const laterHours = sum(later, (entry) => entry.hours);
  const earlierHours = sum(entries ?? [], (entry) => entry.hours) - laterHours;
  const { line } = claims.findLast(({ statement }) => statement.line)?.statement ?? {};
  const hours = roundHours(
    Math.max(total?.statement.hours ?? 0, earlierHours) + laterHours + (line?.extraHours ?? 0),
  );
  if (hours <= 0) return undefined;

  // An export with fewer columns does not erase what a fuller one gave.
  const statements = [lead, ...claims.toReversed()].map(({ statement }) => statement);
  const filled = <Field extends keyof PastTask>(field: Field): Statement[Field] =>
    (statements.find((statement) => statement[field]) ?? lead.statement)[field];
  const span = spanOf(entries ?? []);
  const dated = total?.statement;
  const fields = {
    project: filled('project') || (line?.project ?? ''),
    module: filled('module') || (line?.module ?? ''),
    title: statements.find(({ title }) => /^(?!#\d+$)./s.test(title))?.title ?? filled('title'),
    description: filled('description'),
    estimate: line?.estimate ?? claims.findLast(isTyped)?.statement.estimate ?? filled('estimate'),
    started: dated?.started ?? span.started ?? filled('started'),
    completed:
      max([dated?.completed, span.completed], (day) => day ?? undefined) ??
      filled('completed') ??
      line?.completed ??
      null,
    parent: line?.parent ?? filled('parent'),
    epic: filled('epic'),
    kind: filled('kind'),
  };
  return withFields(key, fields, Math.min(hours, MAX_HOURS));
}

/** Whether only a task that format 1 had removed speaks of this work. */
export function wasRemoved({ claims }: Work): boolean {
  return claims.every(({ statement }) => statement.state === 'removed');
}

/** A statement has other fields too, which the task must not carry. */
function withFields(key: string, fields: Omit<PastTask, 'key' | 'hours'>, hours: number): PastTask {
  const task: Record<string, unknown> = {};
  for (const field of TASK_FIELDS) task[field] = Reflect.get(fields, field);
  return Object.assign(task, { key, hours }) as PastTask;
}

/** In the order that they were imported. */
function current(claims: Claim[]): Claim[] {
  const kept = claims.filter(({ statement }) => statement.state !== 'removed');
  return (kept.length > 0 ? kept : claims).toSorted((a, b) =>
    ascending(a.group.source.importedAt, b.group.source.importedAt),
  );
}

/** The day after which a total is known to hold no hours. */
function totalUntil({ group, statement }: Claim): string | null {
  return group.source.tool === EXPORT ? statement.completed : group.exportedOn;
}

function newest(claims: Claim[]): Claim {
  return claims.reduce((held, next) => (isOlder(next, held) ? held : next));
}

/** Whether a statement that was imported later shows itself to have been exported earlier. */
function isOlder(next: Claim, held: Claim): boolean {
  const [a, b] = [next.statement, held.statement];
  if (a.updated && b.updated && a.updated !== b.updated) return a.updated < b.updated;
  if (next.entries && (held.entries || a.state)) {
    const lastEntry = ({ entries, statement }: Claim): string =>
      max(entries?.flatMap(({ days }) => days) ?? []) ?? statement.completed ?? '';
    return lastEntry(next) < lastEntry(held);
  }
  // Logged time only grows, so fewer hours are either a correction or an earlier state.
  if (a.hours > b.hours || next.entries || held.entries) return false;
  if (a.state) return a.state === 'open' && a.hours < b.hours;
  return a.hours < b.hours && next.group.lastDay !== '' && next.group.lastDay < held.group.lastDay;
}
