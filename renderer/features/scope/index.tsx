import type { ReactNode } from 'react';
import type { Run } from '../../../graph/domain/run.ts';

export function ScopePanel(_props: { run: Run }): ReactNode {
  return null;
}
