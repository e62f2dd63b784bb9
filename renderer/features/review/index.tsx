import type { ReactNode } from 'react';
import type { Run } from '../../../graph/domain/run.ts';

export function ReviewPanel(_props: { run: Run }): ReactNode {
  return null;
}
