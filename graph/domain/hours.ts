/** A task's hours. Expected values add up, so they are the lines of a quote. */
export interface Hours {
  p10: number;
  p50: number;
  p90: number;
  expected: number;
}

export interface Total extends Hours {
  p80: number;
}

/** A finished task of the firm, found as evidence for a new one. */
export interface Precedent {
  /** The past task's key, the same on every laptop. */
  id: string;
  title: string;
  project: string;
  completed: string | null;
  hours: number;
  /** 0 is the same task; the threshold is in the same unit. */
  distance: number;
}

export type Doubt = 'no_match' | 'single_precedent' | 'contradicting' | 'distant';

/** One try of the recovery loop. */
export interface Attempt {
  kind: 'reword' | 'split';
  queries: string[];
  found: number;
  kept: boolean;
}

/** What the history says about one task, before a person reviews it. */
export interface TaskEstimate {
  /** `own`: an own estimate and no precedent. `none`: red. */
  basis: 'history' | 'recovered' | 'own' | 'none';
  /** Null only for a red task in a workspace with no history. */
  hours: Hours | null;
  precedents: Precedent[];
  /** The precedents' distance-weighted mean: evidence, not the answer. */
  consensus: number | null;
  doubts: Doubt[];
  attempts: Attempt[];
}

export type Signal = 'green' | 'amber' | 'red';

export function signalOf({ basis, doubts }: TaskEstimate): Signal {
  if (basis === 'none') return 'red';
  return basis === 'own' || doubts.length > 0 ? 'amber' : 'green';
}
