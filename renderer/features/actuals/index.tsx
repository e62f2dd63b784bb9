import type { ReactNode } from 'react';
import type { Run } from '../../../graph/domain/run.ts';

export function ActualsPanel(_props: { run: Run }): ReactNode {
  return null;
}
