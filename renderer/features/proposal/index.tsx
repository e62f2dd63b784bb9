import type { ReactNode } from 'react';
import type { Run } from '../../../graph/domain/run.ts';

export function ProposalPanel(_props: { run: Run }): ReactNode {
  return null;
}

export function FirmSettings(): ReactNode {
  return null;
}
