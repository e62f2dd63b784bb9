import { z } from 'zod';
import { findRole, type RateCard } from '../pricing/pricing.ts';
import { recordingSchema, type Recording } from '../recording/recording.ts';
import { textOf } from '../recording/transcript.ts';
import { refuseTooMany, scopeSchema } from '../scope/scope.ts';
import type { TaskList } from '../scope/task-list.ts';
import type { Localised } from '../text/language.ts';
import { localised } from '../text/say.ts';
import { fold } from '../text/words.ts';

const common = z.object({
  id: z.string(),
  /** Of its files; blank for pasted text. */
  name: z.string(),
  /** What the reader could not read, or left out. */
  notes: z.array(z.object({ en: z.string(), es: z.string() })),
});

/** What a scope is drafted from. A transcript has one paragraph or speaker's turn (`Name: speech`) on each line. */
export const sourceSchema = z.discriminatedUnion('kind', [
  common.extend({
    kind: z.literal('transcript'),
    text: z.string(),
    /** Their words join `text` once all of them have been heard. */
    recordings: z.array(recordingSchema).optional(),
    /** The estimate's language is to be that of the recordings. */
    setsLanguage: z.boolean().optional(),
  }),
  common.extend({ kind: z.literal('tasks'), ...scopeSchema.pick({ tasks: true, phases: true }).shape }),
]);
export type Source = z.infer<typeof sourceSchema>;

/** All that the client said, oldest first. Null if there are only task lists. */
export function transcriptOf(sources: readonly Source[]): string | null {
  return (
    sources
      .flatMap((source) => (source.kind === 'transcript' && source.text ? source.text : []))
      .join('\n') || null
  );
}

export function recordingsOf(sources: readonly Source[]): Recording[] {
  return sources.flatMap((source) => (source.kind === 'transcript' && source.recordings) || []);
}

/** The source with more of one of its recordings heard. Any other source stays as it is. */
export function withHeard(source: Source, heard: Recording, notes: Localised[]): Source {
  if (source.kind !== 'transcript' || !source.recordings?.some(({ id }) => id === heard.id)) return source;
  const recordings = source.recordings.map((recording) => (recording.id === heard.id ? heard : recording));
  const isWhole = recordings.every(({ heardUntil }) => heardUntil === null);
  const said = isWhole ? recordings.map(({ segments }) => textOf(segments)) : [];
  const text = [...said, source.text].filter(Boolean).join('\n');
  return { ...source, recordings, text, notes: [...source.notes, ...notes] };
}

/** "Launch" and "launch." in one column are one name. */
function firstSpelling(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    const key = fold(name.normalize('NFKC')).replace(/[.:]$/, '');
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) ?? name;
  };
}

export function listedSource(
  lists: TaskList[],
  card: RateCard,
): Omit<Extract<Source, { kind: 'tasks' }>, 'id' | 'name'> {
  const rows = lists.flatMap((list) => list.tasks);
  refuseTooMany(rows);
  const [phaseOf, moduleOf] = [firstSpelling(), firstSpelling()];
  const phases = [...new Set(rows.map((row) => phaseOf(row.phaseName)))]
    .filter(Boolean)
    .map((name) => ({ id: crypto.randomUUID(), name }));
  const roles = [...card.roles];
  for (const { roleName: name } of rows)
    if (!findRole({ ...card, roles }, name)) roles.push({ name, rate: null, cost: null });
  const tasks = rows.map(({ phaseName, roleName, ...task }) => ({
    ...task,
    phaseId: phases.find(({ name }) => name === phaseOf(phaseName))?.id ?? null,
    module: moduleOf(task.module),
    role: (roleName && findRole({ ...card, roles }, roleName)?.name) || null,
  }));
  const unknown = roles.slice(card.roles.length).map(({ name }) => name);
  const notes =
    unknown.length > 0 ? [localised('estimates.unknownRoles', { roles: unknown.join(', ') })] : [];
  return { kind: 'tasks', tasks, phases, notes: [...lists.flatMap((list) => list.notes), ...notes] };
}
