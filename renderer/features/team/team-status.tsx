import type { ReactNode } from 'react';

export function TeamStatus(): ReactNode {
  return null;
}
