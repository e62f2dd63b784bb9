import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import { reportError } from './notices.ts';

export interface Action {
  label: string;
  shortcut?: string;
  disabled?: boolean;
  /** The palette offers it first. */
  isNextStep?: boolean;
  run: () => unknown;
}

const sources = new Set<Action[]>();

/** Lets the command palette run these for as long as their control is on screen. */
export function useActions(actions: Action[]): void {
  useEffect(() => {
    sources.add(actions);
    return () => void sources.delete(actions);
  }, [actions]);
}

/** A label that several controls share, as in the rows of a table, would not say which is meant. */
export function actionsOnScreen(): Action[] {
  const actions = [...sources].flat().filter(({ disabled }) => !disabled);
  return [...Map.groupBy(actions, ({ label }) => label).values()].filter(({ length }) => length === 1).flat();
}

/** An open menu or dialog holds on to the focus, which the action may want to move before the next key arrives. */
export function closeAndRun(close: () => void, run: Action['run']): void {
  flushSync(close);
  Promise.try(run).catch(reportError);
}
