import { keepPreviousData, notifyManager, QueryCache, QueryClient, useQuery } from '@tanstack/react-query';
import type { CommandName, EventName, InputOf, OutputOf } from '../graph/contract/index.ts';
import { call, on } from './api.ts';
import { reportError } from './stores/notices.ts';

/** The commands whose answers each event puts out of date. A query's key starts with its command. */
const OUTDATES: Partial<Record<EventName, CommandName[]>> = {
  'backups.changed': ['backups.list'],
  'engines.changed': ['engines.status'],
  'history.changed': [
    'accuracy.backtest',
    'history.deleted',
    'history.find',
    'history.projects',
    'history.similar',
    'history.tasks',
    'import.list',
    'proposals.privateNames',
  ],
  'library.changed': [
    'library.list',
    'library.suggestCases',
    'library.wordTemplate',
    'proposals.privateNames',
  ],
  'revisions.changed': ['revisions.list', 'proposals.numbering'],
  'runs.changed': [
    'library.suggestCases',
    'assistant.promptForRun',
    'recordings.hasSound',
    'takes.list',
    'runs.list',
    'runs.search',
  ],
  'saved.changed': ['saved.list'],
  'search.statusChanged': ['search.status'],
  'settings.changed': ['proposals.numbering'],
  'speech.changed': ['speech.status'],
  'team.changed': ['proposals.numbering', 'team.conflicts', 'team.revisions', 'team.status'],
};

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: (error, { meta }) => meta?.showsError || reportError(error) }),
  defaultOptions: {
    // The main process answers with or without a network, and would fail the same way twice.
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, gcTime: 60_000 },
    mutations: { networkMode: 'always' },
  },
});

// A field that shows a query's data loses its caret unless an edit is rendered within the keystroke.
notifyManager.setScheduler((notify) => notify());

/** Asks again for a command's answers that are on screen, and forgets the rest. */
export async function refresh(name: CommandName): Promise<void> {
  const queryKey = [name];
  queryClient.removeQueries({ queryKey, type: 'inactive' });
  // A first answer that is still on its way may be from before the change.
  await queryClient.cancelQueries({ queryKey });
  await queryClient.invalidateQueries({ queryKey });
}

for (const [event, names] of Object.entries(OUTDATES)) on(event as EventName, () => names.forEach(refresh));

/** A command's answer, kept up to date. When the input changes, the last answer stays until the next is in. */
export function useAnswer<Name extends CommandName>(
  name: Name,
  ...input: undefined extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>]
): OutputOf<Name> | undefined {
  const { data } = useQuery<unknown>({
    queryKey: [name, ...input],
    queryFn: () => call(name, ...input),
    placeholderData: keepPreviousData,
  });
  return data as OutputOf<Name> | undefined;
}
