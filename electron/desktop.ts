import { app as electron } from 'electron';
import { readDesktopState } from './desktop-state.ts';
import { openWindow } from './window.ts';

/** `files` are the estimate files that the app was started with. */
export async function runDesktop(dataDir: string, files: string[]): Promise<void> {
  if (!electron.requestSingleInstanceLock({ files })) return electron.quit();
  await electron.whenReady();
  const state = readDesktopState();
  // The window's own process starts while the app's code loads here. Its page waits until the app can answer it.
  const answering = Promise.withResolvers<void>();
  const window = openWindow(state, answering.promise);
  const { attachApp } = await import('./window-app.ts');
  attachApp(window, { dataDir, kind: state.workspace, files });
  answering.resolve();
}
