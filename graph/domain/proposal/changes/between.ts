import type { Proposal } from '../revision.ts';

/** What each part of a proposal is, by its path. The longest that fits names a change, and `*` stands for an id. */
const SUBJECTS = {
  '': 'look',
  title: 'title',
  client: 'client',
  language: 'language',
  draft: 'draft',
  text: 'text',
  pictures: 'text',
  blocks: 'text',
  needs: 'needs',
  terms: 'terms',
  validDays: 'validity',
  deadline: 'deadline',
  assumptions: 'assumptions',
  exclusions: 'exclusions',
  addendum: 'worked out',
  'addendum.credits': 'credits',
  'addendum.price': 'price',
  offer: 'worked out',
  'offer.model': 'billing',
  'offer.hours': 'hours',
  'offer.overheads': 'overheads',
  'offer.items': 'order',
  'offer.items.*': 'line',
  'offer.items.*.title': 'lineTitle',
  'offer.items.*.description': 'lineDescription',
  'offer.items.*.acceptance': 'lineAcceptance',
  'offer.items.*.module': 'lineModule',
  'offer.items.*.hours': 'lineHours',
  'offer.timeline': 'timeline',
  'offer.price': 'price',
  'offer.price.options.*': 'line',
  'offer.price.payments': 'payments',
  'offer.price.recurring': 'recurring',
  'offer.phases': 'phases',
  'offer.packages': 'packages',
} as const;

export type Subject = (typeof SUBJECTS)[keyof typeof SUBJECTS];

/** One difference. A value that is not there, before or after, is undefined. */
export interface Change {
  subject: Subject;
  /** Field names, and the ids of a list's entries. It ends at the list itself where their order changed. */
  path: string[];
  before: unknown;
  after: unknown;
  /** The place of an entry that was added to a list. */
  at?: number;
}

const PATTERNS = Object.entries(SUBJECTS)
  .map(([pattern, subject]) => ({ steps: pattern.split('.').filter(Boolean), subject }))
  .sort((a, b) => b.steps.length - a.steps.length);

/** Every difference, so that applying them in order to `older` gives `newer`. Lines are matched by id. */
export function changesBetween(older: Proposal, newer: Proposal): Change[] {
  // What a version says of an earlier one is no part of the offer.
  const [before, after] = [older, newer].map(({ changes, ...rest }) => rest);
  return differences(before, after, []).map((difference) => ({
    ...difference,
    subject:
      PATTERNS.find(({ steps }) =>
        steps.every(
          (step, at) => difference.path[at] === step || (step === '*' && at < difference.path.length),
        ),
      )?.subject ?? 'look',
  }));
}

type Difference = Omit<Change, 'subject'>;
type Entry = { id: string };

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isKeyed = (value: unknown): value is Entry[] =>
  Array.isArray(value) && value.every((entry) => isRecord(entry) && typeof entry.id === 'string');

function differences(before: unknown, after: unknown, path: string[]): Difference[] {
  if (before === after) return [];
  if (isRecord(before) && isRecord(after))
    return Object.keys({ ...before, ...after }).flatMap((name) =>
      differences(before[name], after[name], [...path, name]),
    );
  if (isKeyed(before) && isKeyed(after) && before.length + after.length > 0)
    return listDifferences(before, after, path);
  const isSame =
    Array.isArray(before) &&
    Array.isArray(after) &&
    differences({ ...before }, { ...after }, []).length === 0;
  return isSame ? [] : [{ path, before, after }];
}

/** What went, then the new order of what stayed, then what changed or came. */
function listDifferences(before: Entry[], after: Entry[], path: string[]): Difference[] {
  const [earlier, kept] = [
    new Map(before.map((entry) => [entry.id, entry])),
    new Set(after.map(({ id }) => id)),
  ];
  const [was, is] = [before, after].map((list) =>
    list.flatMap(({ id }) => (earlier.has(id) && kept.has(id) ? id : [])),
  );
  return [
    ...before
      .filter(({ id }) => !kept.has(id))
      .map((entry) => ({ path: [...path, entry.id], before: entry, after: undefined })),
    ...differences(was, is, path),
    ...after.flatMap((entry, at) =>
      earlier.has(entry.id)
        ? differences(earlier.get(entry.id), entry, [...path, entry.id])
        : { path: [...path, entry.id], before: undefined, after: entry, at },
    ),
  ];
}
