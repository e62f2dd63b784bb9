import type { ReactNode } from 'react';

export function BackupMenuActions(): ReactNode {
  return null;
}
