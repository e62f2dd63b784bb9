import type { EnginesStatus } from '../../../graph/contract/engines.ts';
import { useQuery } from '../../hooks.ts';

export function useEngines(): EnginesStatus | undefined {
  return useQuery('engines.status', undefined, ['engines.changed']).data;
}
