import type { ReactNode } from 'react';

export function OpenEstimateFileDialog(_props: { onClose: () => void }): ReactNode {
  return null;
}
