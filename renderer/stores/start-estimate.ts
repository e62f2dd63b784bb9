import type { InputOf } from '../../graph/contract/index.ts';
import { call } from '../api.ts';
import { afterSaving } from './autosave.ts';
import { navigate } from './route.ts';

export async function startEstimate(input: InputOf<'runs.start'>): Promise<void> {
  // A new estimate copies the settings, so they must be on disk.
  const { id } = await afterSaving(() => call('runs.start', input));
  navigate({ screen: 'estimate', id });
}
