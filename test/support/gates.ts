import { emptyScope, type Scope } from '../../graph/domain/scope.ts';
import { openWindow } from './window.ts';

/** The sample workspace's window at its smallest size. */
export async function openSampleWindow(dataDir: string) {
  const window = await openWindow(dataDir);
  const { page, call } = window;
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await page.getByText('Sample workspace.').waitFor();
  await call('settings.update', { appearance: { guideSeen: true, language: 'en' } });
  return window;
}

/** Shows a new estimate at its first gate, with this scope in place of the drafted one. */
export async function showScope(
  { page, call }: Awaited<ReturnType<typeof openWindow>>,
  transcript: string,
  scope: Partial<Scope>,
) {
  const { id, draftNumber } = await call('runs.wait', await call('runs.start', { text: transcript }));
  await call('runs.save', { id, scope: { draftNumber, value: { ...emptyScope, ...scope } } });
  await page.evaluate((id) => (sessionStorage.route = JSON.stringify({ screen: 'estimate', id })), id);
  await page.reload();
  await page.getByRole('grid', { name: 'Scope' }).waitFor();
  return id;
}
