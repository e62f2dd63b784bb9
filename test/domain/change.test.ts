import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, saveSchema } from '../../graph/domain/estimate/change.ts';
import { estimateSchema } from '../../graph/domain/estimate/estimate.ts';
import { arriveAt } from '../../graph/domain/estimate/position.ts';
import { linesIn, scopeOf } from '../../graph/domain/scope/outline.ts';
import { emptyScope, newTask, scopeSchema } from '../../graph/domain/scope/scope.ts';
import { changesIn } from '../../graph/domain/scope/tracked-changes.ts';
import { fix, update } from '../support/edits.ts';

const SEED = { seed: 12, numRuns: 250 };
const NAMES = [...'abcdefgh'];

const draftOf = (names: string[]) => ({
  kind: 'draft',
  scope: {
    ...emptyScope,
    tasks: names.map((id) =>
      newTask({ id, title: id, module: id < 'e' ? 'A' : 'B', quote: `we need ${id}.` }),
    ),
  },
});
const blank = estimateSchema.parse({
  name: '',
  client: '',
  language: 'en',
  sources: [],
  pricing: {},
  position: arriveAt('classifier_agent'),
});
const after = (...changes) => changes.reduce(applyChange, blank);
const stored = (estimate) => estimateSchema.parse(JSON.parse(JSON.stringify(estimate)));
const titles = ({ outline }) => scopeOf(outline).tasks.map(({ title }) => title);
const undo = { kind: 'travel', to: 'past' };

const module = fc.constantFrom('', 'A', 'B', 'C');
const id = fc.constantFrom(...NAMES);
const ids = fc.uniqueArray(id, { maxLength: 3 });
const fresh = fc.noBias(fc.uuid());
const title = fc.string({ minLength: 1, maxLength: 4, unit: fc.constantFrom(...'xyz') });
const place = fc.record({ module, before: fc.option(id) });
const of = (kind, parts) => fc.record({ kind: fc.constant(kind), ...parts });
const edits = fc.oneof(
  of('insert', {
    tasks: fc.array(fc.record({ id: fresh, title, module }).map(newTask), { maxLength: 2 }),
    at: place,
  }),
  of('update', { ids, fields: fc.record({ title, ownEstimate: fc.nat(40) }, { requiredKeys: [] }) }),
  of('remove', { ids }),
  of('move', { ids, to: place }),
  of('split', { id, into: fc.array(fc.record({ id: fresh, title }), { minLength: 2, maxLength: 3 }) }),
  of('merge', { ids, into: fresh }),
  of('renameModule', { module, name: module }),
  of('moveModule', { module, before: fc.option(module) }),
  of('exclude', { ids }),
  of('include', { ids, at: place }),
  of('settle', { ids, keep: fc.boolean() }),
);
const drafts = fc.shuffledSubarray(NAMES).map(draftOf);
const forward = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.tuple(edits, fc.constantFrom(null, 'title')).map(([edit, step]) => ({ ...edit, step })),
  },
  { weight: 1, arbitrary: drafts },
  { weight: 1, arbitrary: of('revise', { edits: fc.array(edits, { maxLength: 3 }) }) },
);
const anything = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: forward },
    { weight: 1, arbitrary: of('travel', { to: fc.constantFrom('past', 'future') }) },
  ),
  { maxLength: 25, size: 'max' },
);

test('no line is lost or doubled by any sequence of edits, drafts and undos', () => {
  fc.assert(
    fc.property(anything, (changes) => {
      let estimate = after(draftOf(NAMES));
      for (const change of changes) {
        const [before, copy] = [estimate, structuredClone(estimate)];
        estimate = applyChange(before, change);
        expect(before).toEqual(copy);
        const { lines, modules } = estimate.outline;
        const held = new Set(lines.map(({ id }) => id));
        expect(held.size).toBe(lines.length);
        expect(lines.filter(({ moduleId }) => !modules.some(({ id }) => id === moduleId))).toEqual([]);
        // Only undo takes back the making of a line.
        if (change.kind !== 'travel')
          expect(before.outline.lines.filter(({ id }) => !held.has(id))).toEqual([]);
        expect(NAMES.map((name) => lines.filter(({ draftedAs }) => draftedAs === name).length)).toEqual(
          NAMES.map(() => 1),
        );
        if (change.kind === 'draft')
          expect(lines.filter(({ edited }) => edited)).toEqual(
            before.outline.lines.filter(({ edited }) => edited),
          );
      }
      const { tasks, suggestions, excluded } = scopeSchema.parse(scopeOf(estimate.outline));
      const shown = [...tasks, ...suggestions, ...excluded].map(({ id }) => id);
      expect(new Set(shown).size).toBe(shown.length);
    }),
    SEED,
  );
});

test('every change is undone and done again, also after the estimate was stored', () => {
  fc.assert(
    fc.property(fc.array(forward, { maxLength: 15 }), (changes) => {
      const first = after(draftOf(NAMES));
      const last = stored(changes.reduce(applyChange, first));
      const allTheWay = (estimate, to) =>
        stored(changes.map(() => ({ kind: 'travel', to })).reduce(applyChange, estimate));
      const undone = allTheWay(last, 'past');
      expect(undone.outline).toEqual(first.outline);
      expect(allTheWay(undone, 'future').outline).toEqual(last.outline);
    }),
    SEED,
  );
});

test('the window and the main process come to the same outline', () => {
  fc.assert(
    fc.property(fc.array(edits), (edits) => {
      const first = after(draftOf(NAMES));
      const sent = saveSchema.parse(structuredClone({ edits })).edits;
      expect(sent.reduce(applyChange, stored(first)).outline).toEqual(
        edits.reduce(applyChange, first).outline,
      );
    }),
    SEED,
  );
});

test('keystrokes in one field are one step of undo, and a new edit ends what could be redone', () => {
  const type = (title, step) => ({ ...update([{ id: 'a' }], { title }), step });
  const typed = [draftOf(['a']), type('ab', 'title'), type('abc', 'title'), type('abcd', 'other')];
  expect(titles(after(...typed, undo))).toEqual(['abc']);
  expect(titles(after(...typed, undo, undo))).toEqual(['a']);
  expect(after(...typed, undo, type('x', 'other')).undo).toMatchObject({ past: [{}, {}], future: [] });
});

test('a step of undo holds only the lines that it changed', () => {
  const names = Array.from({ length: 500 }, (_, at) => `line ${at}`);
  const { undo } = after(draftOf(names), { kind: 'exclude', ids: ['line 0'] });
  expect(undo.past).toMatchObject([{ drop: ['line 0'], put: [[0, { id: 'line 0' }]] }]);
});

const REVISION = {
  kind: 'revise',
  edits: [
    update([{ id: 'a' }], { title: 'A' }),
    { kind: 'exclude', ids: ['b'] },
    { kind: 'insert', tasks: [newTask({ id: 'z', title: 'z' })], at: { module: 'A', before: null } },
  ],
};

test('what an engine did is listed, and one undo takes all of it back', () => {
  const revised = after(draftOf(['a', 'b', 'c']), REVISION);
  expect(changesIn(revised.outline).map(({ kind, task }) => `${kind} ${task.title}`)).toEqual([
    'changed A',
    'new z',
    'withdrawn b',
  ]);
  expect(applyChange(revised, undo).outline).toEqual(after(draftOf(['a', 'b', 'c'])).outline);
});

test('rejecting a change keeps the role, the phase and the rejected precedents that were set since', () => {
  const own = { role: 'Designer', phaseId: 'later', rejected: ['past'] };
  const { outline } = after(draftOf(['a', 'b']), REVISION, update([{ id: 'a' }], own), {
    kind: 'settle',
    ids: ['a'],
    keep: false,
  });
  expect(linesIn(outline)[0].task).toMatchObject({ title: 'a', ...own });
});

test('rejecting every change gives the lines back, with hours that were typed since', () => {
  const { outline } = after(draftOf(['a', 'b', 'c']), REVISION, fix([{ id: 'a' }], 3), {
    kind: 'settle',
    ids: ['a', 'b', 'z'],
    keep: false,
  });
  expect(outline.changes).toEqual([]);
  expect(
    linesIn(outline)
      .map(({ task, state }) => `${task.title} ${task.ownEstimate} ${state}`)
      .sort(),
  ).toEqual(['a 3 included', 'b null included', 'c null included', 'z null deleted']);
});

test('rejecting a change takes back the hours that it brought, and not those typed over them', () => {
  const revise = (fields) => ({ kind: 'revise', edits: [update([{ id: 'a' }, { id: 'b' }], fields)] });
  const listed = after(
    draftOf(['a', 'b']),
    revise({ ownEstimate: 8 }),
    revise({ description: 'More' }),
    update([{ id: 'b' }], { ownEstimate: 5 }),
  );
  const { outline } = applyChange(stored(listed), { kind: 'settle', ids: ['a', 'b'], keep: false });
  expect(linesIn(outline).map(({ task }) => task.ownEstimate)).toEqual([null, 5]);
});
