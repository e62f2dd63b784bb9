import type { ReactNode } from 'react';

export function EngineSettings(): ReactNode {
  return null;
}
