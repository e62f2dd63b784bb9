import type { ReactNode } from 'react';

export function AccuracyScreen(): ReactNode {
  return null;
}
