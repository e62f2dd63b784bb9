import { linesIn, sameTask, withLines, type Outline, type ScopeLine } from './outline.ts';
import type { Task } from './scope.ts';

/** What an engine did to one line, for the person to keep or reject. */
export interface TrackedChange {
  kind: 'new' | 'changed' | 'withdrawn';
  task: Task;
  before: Task | null;
  quote: string | null;
}

/** The tray and what was deleted reach no client, so what moves among them needs no decision. */
const counts = (line: ScopeLine | null): boolean =>
  !!line && line.state !== 'suggested' && line.state !== 'deleted';

/** Lists on `after` how it differs from `before`. A line that changes twice keeps its first version. */
export function trackChanges(
  before: Outline,
  after: Outline,
  quotes: Record<string, string | null> = {},
): Outline {
  const was = new Map<string, ScopeLine | null>(linesIn(before).map((line) => [line.task.id, line]));
  const earlier = new Map(before.changes.map((change) => [change.id, change]));
  const changes = linesIn(after).flatMap((line) => {
    const { id } = line.task;
    const first = earlier.get(id) ?? { before: was.get(id) ?? null, quote: null };
    const same = first.before?.state === line.state && sameTask(first.before.task, line.task);
    if (same || !(counts(line) || counts(first.before))) return [];
    return { id, before: first.before, quote: quotes[id] ?? first.quote };
  });
  return { ...after, changes };
}

export function changesIn(outline: Outline): TrackedChange[] {
  const lines = new Map(linesIn(outline).map((line) => [line.task.id, line]));
  return outline.changes.flatMap(({ id, before, quote }) => {
    const line = lines.get(id);
    if (!line) return [];
    const kind = line.state !== 'included' ? 'withdrawn' : before?.state === 'included' ? 'changed' : 'new';
    return { kind, task: line.task, before: before?.task ?? null, quote };
  });
}

/** A rejected change gives the line back its wording and its state. What only a person sets stays as it is. */
export function settleChanges(outline: Outline, ids: ReadonlySet<string>, keep: boolean): Outline {
  const rejected = new Map(
    outline.changes.filter(({ id }) => !keep && ids.has(id)).map(({ id, before }) => [id, before]),
  );
  const lines = linesIn(outline).flatMap((line) => {
    const before = rejected.get(line.task.id);
    if (!before) return before === null ? [] : line;
    const { module, title, description, origin, quote, priority, optional } = before.task;
    return {
      ...before,
      task: { ...line.task, module, title, description, origin, quote, priority, optional },
    };
  });
  const changes = outline.changes.filter(({ id }) => !ids.has(id));
  return {
    ...withLines(outline, lines, 'person'),
    changes,
    notUnderstood: changes.length > 0 ? outline.notUnderstood : [],
  };
}
