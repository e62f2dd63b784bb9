import type { ReactNode } from 'react';

export function TeamSettings(): ReactNode {
  return null;
}
