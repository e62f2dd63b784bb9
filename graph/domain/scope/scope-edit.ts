import { sum } from 'd3-array';
import { z } from 'zod';
import { capitalise } from '../text/words.ts';
import {
  linesIn,
  linesOfScope,
  scopeOf,
  tasksIn,
  withLines,
  type Outline,
  type ScopeLine,
} from './outline.ts';
import {
  byModule,
  newTask,
  notesSchema,
  prioritySchema,
  scopeSchema,
  taskHoursSchema,
  taskSchema,
  type Task,
} from './scope.ts';
import { settleChanges } from './tracked-changes.ts';

/** Just before a task of the module or, with null, at the module's end. An unknown module is made. */
const placeSchema = z.object({ module: z.string(), before: z.string().nullable() });
export type Place = z.infer<typeof placeSchema>;

/** Some of a record's fields. Zod's own `partial` would fill in the defaults of the others. */
function someOf<Shape extends z.ZodRawShape>({
  shape,
}: z.ZodObject<Shape>): z.ZodType<Partial<z.infer<z.ZodObject<Shape>>>> {
  const fields = Object.entries(shape).map(([name, field]) => [
    name,
    z.optional(field instanceof z.ZodDefault ? field.unwrap() : field),
  ]);
  return z.object(Object.fromEntries(fields)) as never;
}

const taskFieldsSchema = someOf(taskSchema.omit({ id: true, module: true, origin: true, quote: true }));
export type TaskFields = z.infer<typeof taskFieldsSchema>;

const id = taskSchema.shape.id;
const ids = z.array(id);

/** Everything that a person can do to a scope. Split and merged tasks get new ids, as they are different work. */
export const scopeEditSchema = z.discriminatedUnion('kind', [
  /** A task that names a module of its own goes there, and not to the place's. */
  z.object({ kind: z.literal('insert'), tasks: z.array(taskSchema), at: placeSchema }),
  z.object({ kind: z.literal('update'), ids, fields: taskFieldsSchema }),
  z.object({ kind: z.literal('remove'), ids }),
  z.object({ kind: z.literal('move'), ids, to: placeSchema }),
  z.object({ kind: z.literal('split'), id, into: z.array(z.object({ id, title: z.string() })).min(2) }),
  z.object({ kind: z.literal('merge'), ids, into: id }),
  /** Taking another module's name merges the two. */
  z.object({ kind: z.literal('renameModule'), module: z.string(), name: z.string() }),
  z.object({ kind: z.literal('moveModule'), module: z.string(), before: z.string().nullable() }),
  z.object({ kind: z.literal('exclude'), ids, reason: z.enum(['ruled_out', 'deferred']).optional() }),
  z.object({ kind: z.literal('suggest'), tasks: z.array(taskSchema) }),
  /** From the tray, or from what was left out. As with `insert`, a line goes back to its own module. */
  z.object({ kind: z.literal('include'), ids, at: placeSchema }),
  /** Decides on the tracked changes of these lines. */
  z.object({ kind: z.literal('settle'), ids, keep: z.boolean() }),
  z.object({ kind: z.literal('set'), fields: someOf(scopeSchema) }),
]);
export type ScopeEdit = z.infer<typeof scopeEditSchema>;

export function applyEdit(outline: Outline, edit: ScopeEdit): Outline {
  const lines = linesIn(outline);
  const edited = (changed: ScopeLine[]): Outline => withLines(outline, changed, 'person');
  const ids = new Set('ids' in edit ? edit.ids : []);
  const isChosen = ({ task }: ScopeLine): boolean => ids.has(task.id);
  switch (edit.kind) {
    case 'update':
      return edited(
        lines.map((line) => (isChosen(line) ? { ...line, task: update(line.task, edit.fields) } : line)),
      );
    case 'remove':
      return edited(lines.filter((line) => !isChosen(line)));
    case 'exclude': {
      const left = lines.filter(isChosen).map(({ task }) => ({ task, state: edit.reason ?? 'ruled_out' }));
      return edited([...lines.filter((line) => !isChosen(line)), ...left]);
    }
    case 'suggest':
      return edited([...lines, ...edit.tasks.map((task) => ({ task, state: 'suggested' as const }))]);
    case 'renameModule':
      return renameModule(outline, edit);
    case 'settle':
      return settleChanges(outline, ids, edit.keep);
    case 'set': {
      const scope = { ...scopeOf(outline), ...edit.fields };
      return { ...edited(linesOfScope(scope, lines)), phases: scope.phases, notes: notesSchema.parse(scope) };
    }
    default: {
      const tasks = rearranged(lines, ids, edit);
      const placed = new Set(tasks.map((task) => task.id));
      const others = lines.filter(({ task, state }) => state !== 'included' && !placed.has(task.id));
      return edited([...tasks.map((task) => ({ task, state: 'included' as const })), ...others]);
    }
  }
}

function update(task: Task, fields: TaskFields): Task {
  // The task is estimated again, and nobody has seen the placeholder that it may get.
  const updated = { ...task, accepted: task.accepted && !fields.rejected, ...fields };
  // Otherwise the next number typed there would lose its risk unnoticed.
  return { ...updated, fixed: updated.fixed && updated.ownEstimate !== null };
}

/** The module keeps its id, unless it joins another. Its lines become the person's, so no draft takes the name back. */
function renameModule(outline: Outline, { module, name }: { module: string; name: string }): Outline {
  const renamed = linesIn(outline).map((line) =>
    line.task.module === module ? { ...line, task: { ...line.task, module: name } } : line,
  );
  const merged = withLines(outline, renamed, 'person');
  const own = outline.modules.find((other) => other.name === module);
  if (!own || outline.modules.some((other) => other.name === name)) return merged;
  const made = merged.modules.find((other) => other.name === name)?.id;
  return {
    ...merged,
    modules: outline.modules.map((other) => (other === own ? { ...own, name } : other)),
    lines: merged.lines.map((line) => (line.moduleId === made ? { ...line, moduleId: own.id } : line)),
  };
}

type Rearrangement = Extract<
  ScopeEdit,
  { kind: 'insert' | 'include' | 'move' | 'split' | 'merge' | 'moveModule' }
>;

/** The included tasks after the edit. */
function rearranged(lines: ScopeLine[], ids: Set<string>, edit: Rearrangement): Task[] {
  const tasks = inOutlineOrder(tasksIn(lines, 'included'));
  const chosen = tasks.filter((task) => ids.has(task.id));
  switch (edit.kind) {
    case 'insert':
    case 'include': {
      const coming =
        edit.kind === 'insert'
          ? edit.tasks
          : lines
              .filter(({ task, state }) => state !== 'included' && ids.has(task.id))
              .map(({ task }) => task);
      return place(
        tasks,
        coming.map((task) => ({ ...task, module: task.module || edit.at.module })),
        edit.at,
      );
    }
    case 'move':
      return place(
        tasks,
        chosen.map((task) => ({ ...task, module: edit.to.module })),
        edit.to,
      );
    case 'split':
      return tasks.flatMap((task) => (task.id === edit.id ? split(task, edit.into) : task));
    case 'merge': {
      const merged = (task: Task): Task[] => (task === chosen[0] ? [merge(task, chosen, edit.into)] : []);
      return tasks.flatMap((task) => (ids.has(task.id) ? merged(task) : task));
    }
    case 'moveModule': {
      const moved = tasks.filter((task) => task.module === edit.module);
      const index = tasks.findIndex((task) => task.module === edit.before);
      return putAt(tasks, moved, index < 0 ? tasks.length : index);
    }
  }
}

/** A task list may scatter a module's tasks; the outline shows them together. */
export function inOutlineOrder(tasks: readonly Task[]): Task[] {
  return byModule(tasks).flatMap(([, group]) => group);
}

function place(outline: Task[], tasks: Task[], { module, before }: Place): Task[] {
  const next = outline.findIndex((task) => task.id === before && task.module === module);
  const end = outline.findLastIndex((task) => task.module === module) + 1 || outline.length;
  const modules = new Set(outline.map((task) => task.module));
  const goesElsewhere = (task: Task): boolean => task.module !== module && modules.has(task.module);
  const here = tasks.filter((task) => !goesElsewhere(task));
  return inOutlineOrder([...putAt(outline, here, next < 0 ? end : next), ...tasks.filter(goesElsewhere)]);
}

/** `index` counts the tasks as they stand, with the ones that are being put among them. */
function putAt(outline: Task[], tasks: Task[], index: number): Task[] {
  const ids = new Set(tasks.map((task) => task.id));
  const stays = (task: Task): boolean => !ids.has(task.id);
  return [...outline.slice(0, index).filter(stays), ...tasks, ...outline.slice(index).filter(stays)];
}

const DANGLING_LINK = /^(?:[\s,;]|(?:and|y|[+&])(?:\s|$))+|(?:[\s,;]|\s(?:and|y|[+&]))+$/g;

/** With the caret at an end of the title, both halves keep all of it. */
export function splitTitle(title: string, caret: number): [string, string] {
  const [head, tail] = [title.slice(0, caret), title.slice(caret)].map((part) =>
    part.replace(DANGLING_LINK, ''),
  );
  return head && tail ? [head, capitalise(tail)] : [title, title];
}

/** The parts share the own hours. */
function split(task: Task, parts: Pick<Task, 'id' | 'title'>[]): Task[] {
  const ownEstimate = task.ownEstimate && task.ownEstimate / parts.length;
  return parts.map((part, index) => ({
    ...task,
    ...part,
    description: index === 0 ? task.description : '',
    acceptance: index === 0 ? task.acceptance : '',
    ownEstimate,
    accepted: false,
  }));
}

/** Own hours add up only when every task has them: a part's hours would understate the whole. */
function merge(first: Task, tasks: Task[], id: string): Task {
  const join = (field: 'title' | 'description' | 'acceptance' | 'note', separator: string): string =>
    [...new Set(tasks.map((task) => task[field].trim()))].filter(Boolean).join(separator);
  const { origin, quote } = tasks.find((task) => task.quote) ?? first;
  const hours = tasks.every((task) => task.ownEstimate !== null)
    ? sum(tasks, (task) => task.ownEstimate)
    : null;
  return newTask({
    id,
    module: first.module,
    phaseId: first.phaseId,
    title: join('title', ' + '),
    description: join('description', '\n'),
    acceptance: join('acceptance', '\n'),
    origin,
    quote,
    role: tasks.find((task) => task.role)?.role ?? null,
    priority: prioritySchema.options.find((priority) => tasks.some((task) => task.priority === priority)),
    ownEstimate: taskHoursSchema.safeParse(hours).data ?? null,
    fixed: tasks.every((task) => task.fixed),
    note: join('note', '\n'),
    optional: tasks.every((task) => task.optional),
  });
}
