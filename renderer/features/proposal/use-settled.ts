import { useEffect, useState } from 'react';
import type { Run } from '../../../graph/domain/estimate/run.ts';

const PAUSE_MS = 200;

/** The estimate, with its text as it stood at the last pause in typing. So no keystroke waits for the checks. */
export function useSettled(run: Run): Run {
  const [settled, setSettled] = useState(run);
  const { edited } = run.proposal;
  const typing = run.id === settled.id && edited !== null && edited !== settled.proposal.edited;
  if (!typing && settled !== run) setSettled(run);
  useEffect(() => {
    if (!typing) return;
    const timer = setTimeout(() => setSettled(run), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [run, typing]);
  return typing ? settled : run;
}
