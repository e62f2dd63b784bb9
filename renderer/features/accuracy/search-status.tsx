import type { ReactNode } from 'react';

export function SearchStatus(): ReactNode {
  return null;
}
