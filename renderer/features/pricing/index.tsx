import type { ReactNode } from 'react';
import type { Run } from '../../../graph/domain/run.ts';

export function PricingPanel(_props: { run: Run }): ReactNode {
  return null;
}

export function PricingSettings(): ReactNode {
  return null;
}
