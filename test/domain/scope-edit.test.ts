import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  nudgeModule,
  nudgeTasks,
  outlineOf,
  placeBelow,
  withoutBlanks,
} from '../../graph/domain/scope/rows.ts';
import { mergeDraft } from '../../graph/domain/scope/merge-draft.ts';
import * as outlines from '../../graph/domain/scope/outline.ts';
import {
  applyEdit as applyToOutline,
  inOutlineOrder,
  splitTitle,
  type ScopeEdit,
} from '../../graph/domain/scope/scope-edit.ts';
import {
  byModule,
  emptyScope,
  MAX_TASKS,
  newTask,
  type Scope,
  type Task,
} from '../../graph/domain/scope/scope.ts';

const SEED = { seed: 6, numRuns: 300 };

const drafted = (scope: Scope) => mergeDraft(outlines.emptyOutline, scope);
const applyEdit = (scope: Scope, ...edits: ScopeEdit[]) =>
  outlines.scopeOf(edits.reduce(applyToOutline, drafted(scope)));

/** "A:a b|B:c" is module A with tasks a and b, then module B with task c. */
function scopeOf(outline: string): Scope {
  const tasks = outline.split('|').flatMap((part) => {
    const [module, ids] = part.split(':');
    return ids.split(' ').map((id) => newTask({ id, module, title: id }));
  });
  return { ...emptyScope, tasks };
}
const show = ({ tasks }: Scope) =>
  byModule(tasks)
    .map(([module, group]) => `${module}:${group.map((task) => task.id).join(' ')}`)
    .join('|');
const after = (outline: string, edit: ScopeEdit | null) => show(applyEdit(scopeOf(outline), edit!));
const withTasks = (...tasks: Partial<Task>[]) => ({
  ...emptyScope,
  tasks: tasks.map((task, index) => newTask({ id: `t${index}`, title: '', ...task })),
});

describe('placing', () => {
  test.each([
    ['a', 'A:a x b|B:c'],
    ['b', 'A:a b x|B:c'],
    ['module:c', 'A:a b|B:x c'],
    [null, 'A:a b|B:c x'],
  ])('a new task goes under the row %s', (key, expected) => {
    const at = placeBelow(outlineOf(scopeOf('A:a b|B:c').tasks), key);
    expect(after('A:a b|B:c', { kind: 'insert', tasks: [newTask({ id: 'x', title: '' })], at })).toBe(
      expected,
    );
  });

  test('pasted tasks join the modules that they name, and move none', () => {
    const { tasks } = scopeOf('C:x|N:y|:z');
    const edit: ScopeEdit = { kind: 'insert', tasks, at: { module: 'A', before: 'b' } };
    expect(after('A:a b|B:c|C:d', edit)).toBe('A:a z b|N:y|B:c|C:d x');
  });

  test.each([
    [['b'], -1, 'A:b a|B:c d'],
    [['b'], 1, 'A:a|B:b c d'],
    [['c'], -1, 'A:a b c|B:d'],
    [['a', 'b'], 1, 'B:a b c d'],
    [['b', 'c'], 1, 'A:a|B:d b c'],
  ] as const)('%j nudged by %i', (ids, step, expected) => {
    expect(after('A:a b|B:c d', nudgeTasks(scopeOf('A:a b|B:c d').tasks, [...ids], step))).toBe(expected);
  });

  test('nothing is nudged off either end', () => {
    const { tasks } = scopeOf('A:a|B:b');
    const edits = [nudgeTasks(tasks, ['a'], -1), nudgeTasks(tasks, ['b'], 1)];
    expect([...edits, nudgeModule(tasks, 'A', -1), nudgeModule(tasks, 'B', 1)]).toEqual([
      null,
      null,
      null,
      null,
    ]);
  });

  test('a module moves whole, and merges with one whose name it takes', () => {
    expect(after('A:a b|B:c|C:d', nudgeModule(scopeOf('A:a b|B:c|C:d').tasks, 'A', 1))).toBe('B:c|A:a b|C:d');
    expect(after('A:a|B:b|C:c', { kind: 'renameModule', module: 'C', name: 'A' })).toBe('A:a c|B:b');
  });

  test('a scope refuses to grow past its limit', () => {
    const tasks = Array.from({ length: MAX_TASKS }, () => newTask({ title: 'x' }));
    const edit: ScopeEdit = { kind: 'insert', tasks, at: { module: '', before: null } };
    expect(() => applyEdit(scopeOf('A:a'), edit)).toThrow(/5001 lines.*at most 5000/);
  });
});

describe('splitting and merging', () => {
  test.each([
    ['Login| and password reset', 'Login', 'Password reset'],
    ['Login and |iOS app', 'Login', 'iOS app'],
    ['Altas, |bajas', 'Altas', 'Bajas'],
    ['Pay|Android app', 'Pay', 'Android app'],
    ['Port to C++| and tests', 'Port to C++', 'Tests'],
    ['Reports|', 'Reports', 'Reports'],
  ])('%s', (marked, ...titles) => {
    const scope = withTasks({ title: marked.replace('|', ''), ownEstimate: 10, quote: 'words' });
    const { tasks } = applyEdit(scope, {
      kind: 'split',
      id: 't0',
      into: splitTitle(scope.tasks[0].title, marked.indexOf('|')).map((title, at) => ({
        id: `half${at}`,
        title,
      })),
    });
    expect(tasks).toMatchObject(titles.map((title) => ({ title, ownEstimate: 5, quote: 'words' })));
  });

  test('a merged task keeps the words, the quote and the hours of its parts', () => {
    const scope = withTasks(
      { title: 'Login', description: 'Email', ownEstimate: 3, origin: 'inferred', optional: true },
      { title: 'Reset', description: 'By link', ownEstimate: 2, origin: 'stated', quote: 'I forget it' },
    );
    expect(applyEdit(scope, { kind: 'merge', ids: ['t1', 't0'], into: 'x' }).tasks).toMatchObject([
      {
        id: 'x',
        title: 'Login + Reset',
        description: 'Email\nBy link',
        ownEstimate: 5,
        optional: false,
        origin: 'stated',
        quote: 'I forget it',
      },
    ]);
  });

  test('one part’s estimate is not taken for the whole', () => {
    const { tasks } = applyEdit(withTasks({ ownEstimate: 3 }, {}), {
      kind: 'merge',
      ids: ['t0', 't1'],
      into: 'x',
    });
    expect(tasks[0].ownEstimate).toBeNull();
  });
});

test('a task that is left out comes back whole, to its own module', () => {
  const scope = withTasks({
    module: 'B',
    title: 'Chat',
    description: 'Live',
    quote: 'maybe a chat',
    role: 'Designer',
    ownEstimate: 6,
  });
  const exclude: ScopeEdit = { kind: 'exclude', ids: ['t0'] };
  expect(applyEdit(scope, exclude)).toMatchObject({
    tasks: [],
    excluded: [{ title: 'Chat', quote: 'maybe a chat' }],
  });
  expect(
    applyEdit(scope, exclude, { kind: 'include', ids: ['t0'], at: { module: 'A', before: null } }),
  ).toEqual(scope);
});

test('what the client ruled out becomes a task that keeps their words', () => {
  const scope = {
    ...emptyScope,
    excluded: [{ id: 'x', title: 'Chat', quote: 'no chat', reason: 'ruled_out' }],
  };
  expect(applyEdit(scope, { kind: 'include', ids: ['x'], at: { module: 'A', before: null } })).toMatchObject({
    excluded: [],
    tasks: [{ module: 'A', quote: 'no chat', origin: 'stated' }],
  });
});

test('a module keeps its id when it is renamed or moved', () => {
  const before = drafted(scopeOf('A:a b|B:c'));
  const edits: ScopeEdit[] = [
    { kind: 'renameModule', module: 'A', name: 'Z' },
    { kind: 'remove', ids: ['a'] },
    { kind: 'moveModule', module: 'Z', before: null },
  ];
  expect(edits.reduce(applyToOutline, before).modules).toEqual([
    { id: before.modules[0].id, name: 'Z' },
    before.modules[1],
  ]);
});

test('estimating a task again keeps its hours and note, and asks again about its placeholder', () => {
  const scope = withTasks({ title: 'a', accepted: true, ownEstimate: 0, note: 'The client does it' });
  expect(applyEdit(scope, { kind: 'update', ids: ['t0'], fields: { rejected: ['p'] } }).tasks).toEqual([
    { ...scope.tasks[0], accepted: false, rejected: ['p'] },
  ]);
});

test('a line whose own hours are cleared is no longer fixed', () => {
  const scope = withTasks({ title: 'a', ownEstimate: 8, fixed: true });
  const fixedWith = (ownEstimate: number | null) =>
    applyEdit(scope, { kind: 'update', ids: ['t0'], fields: { ownEstimate } }).tasks[0].fixed;
  expect([fixedWith(0), fixedWith(null)]).toEqual([true, false]);
});

test('only rows with nothing in them count as blank', () => {
  const scope = {
    ...withTasks({ title: ' ' }, { description: 'x' }, { ownEstimate: 2 }),
    questions: ['', 'Why?'],
  };
  expect(withoutBlanks(scope)).toMatchObject({ tasks: [{ id: 't1' }, { id: 't2' }], questions: ['Why?'] });
});

describe('any move', () => {
  const module = fc.constantFrom('', 'A', 'B', 'C');
  const id = fc.nat(9).map((index) => `t${index}`);
  const ids = fc.uniqueArray(id, { maxLength: 4 });
  const place = fc.record({ module, before: fc.option(id) });
  const fields = fc.record({
    module,
    title: fc.string(),
    ownEstimate: fc.option(fc.integer({ min: 1, max: 100_000 })),
    optional: fc.boolean(),
  });
  const scopes = fc.array(fields, { maxLength: 10, size: 'max' }).map((tasks) => withTasks(...tasks));
  const edit = (kind: ScopeEdit['kind'], parts: Record<string, fc.Arbitrary<unknown>>) =>
    fc.record({ kind: fc.constant(kind), ...parts }) as fc.Arbitrary<ScopeEdit>;
  const moves = fc.oneof(
    edit('move', { ids, to: place }),
    edit('moveModule', { module, before: fc.option(module) }),
  );
  test('moving loses nothing, and keeps the order of the other tasks of a module', () => {
    fc.assert(
      fc.property(scopes, moves, (scope, move) => {
        const { tasks } = applyEdit(scope, move);
        const content = (tasks: Task[]) => new Set(tasks.map(({ module, ...rest }) => JSON.stringify(rest)));
        const others = (tasks: Task[]) =>
          new Map(byModule(tasks.filter((task) => !('ids' in move && move.ids.includes(task.id)))));
        expect(tasks).toHaveLength(scope.tasks.length);
        expect(content(tasks)).toEqual(content(scope.tasks));
        expect(others(tasks)).toEqual(others(scope.tasks));
      }),
      SEED,
    );
  });

  test('a nudge down and up again puts a task back, unless its module went with it', () => {
    fc.assert(
      fc.property(scopes, id, (scope, id) => {
        const down = nudgeTasks(scope.tasks, [id], 1);
        const moved = down ? applyEdit(scope, down) : emptyScope;
        fc.pre(down !== null && byModule(moved.tasks).length === byModule(scope.tasks).length);
        expect(applyEdit(moved, nudgeTasks(moved.tasks, [id], -1)!).tasks).toEqual(
          inOutlineOrder(scope.tasks),
        );
      }),
      SEED,
    );
  });
});
