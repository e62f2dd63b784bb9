import type { ReactNode } from 'react';
import type { Problem } from '../../../graph/domain/errors.ts';
export function DamagedWorkspace(_props: { problem: Problem }): ReactNode {
  return null;
}
