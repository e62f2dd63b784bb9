import { useRef } from 'react';
import { create } from 'zustand';
import { UserError } from '../../graph/domain/errors.ts';
import type { Localised } from '../../graph/domain/text/language.ts';
import { localised } from '../../graph/domain/text/say.ts';

export interface Notice {
  id: string;
  tone: 'done' | 'error';
  text: string | Localised;
  action?: { label: string; run: () => unknown };
}

const SHOWN_MS = 6000;

export const useNotices = create<Notice[]>(() => []);

export function dismiss(id: string): void {
  useNotices.setState((notices) => notices.filter((notice) => notice.id !== id), true);
}

/** Takes the place of a notice with the same text. */
function show(notice: Omit<Notice, 'id'>): string {
  const id = crypto.randomUUID();
  const differs = ({ text }: Notice): boolean => JSON.stringify(text) !== JSON.stringify(notice.text);
  useNotices.setState((notices) => [...notices.filter(differs), { id, ...notice }], true);
  return id;
}

export function notify(text: Notice['text'], action?: Notice['action']): void {
  const id = show({ tone: 'done', text, action });
  setTimeout(() => dismiss(id), SHOWN_MS);
}

/** A string is taken to be worded already. Anything else that is not a `UserError` is a bug. */
export function textOfError(error: unknown): string | Localised {
  if (typeof error === 'string') return error;
  return error instanceof UserError ? error.problem.text : localised('shell.fault', { error: String(error) });
}

/** An error stays until it is dismissed. */
export function reportError(error: unknown): void {
  show({ tone: 'error', text: textOfError(error) });
}

/** As `reportError`, with a way to go on all the same. */
export function reportDoubt(error: UserError, action: Notice['action']): void {
  show({ tone: 'error', text: error.problem.text, action });
}

/** For a field: says why what was typed was not taken. Null takes that back, once the field is put right. */
export function useRefusal(): (reason: string | null) => void {
  const shown = useRef<string>(null);
  return (text) => {
    if (shown.current) dismiss(shown.current);
    shown.current = text && show({ tone: 'error', text });
  };
}
