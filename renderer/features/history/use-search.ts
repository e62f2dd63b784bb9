import { useIsFetching } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Found, HistoryFilter, Search } from '../../../graph/contract/history.ts';
import { useAnswer } from '../../queries.ts';

const TYPING_PAUSE_MS = 150;

interface Searching {
  search: Search;
  found: Found | undefined;
  /** Whether the search by meaning has answered too. */
  complete: boolean;
}

/** Searches by words at each keystroke, and by meaning, which takes the model, once the typing pauses. */
export function useSearch(typed: HistoryFilter): Searching {
  // Keystrokes during a search make one next search, so none waits in a queue.
  const [filter, setFilter] = useState(typed);
  const busy = useIsFetching({ queryKey: ['history.find'] }) > 0;
  if (!busy && filter !== typed) setFilter(typed);

  const [text, setText] = useState(typed.text);
  useEffect(() => {
    const timer = setTimeout(setText, TYPING_PAUSE_MS, typed.text);
    return () => clearTimeout(timer);
  }, [typed.text]);

  const near = useAnswer('history.similar', { text });
  const complete = near?.text === filter.text;
  const search = { filter, similar: complete ? near.ids : [] };
  return { search, complete, found: useAnswer('history.find', search) };
}
