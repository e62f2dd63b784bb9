import { app as electron, Menu, nativeTheme, type BrowserWindow } from 'electron';
import { createApp, type App } from '../graph/app/app.ts';
import type { EventListener } from '../graph/app/event-bus.ts';
import type { SettingsView, WorkspaceKind } from '../graph/contract/shell.ts';
import { CHANNELS } from './channels.ts';
import { updateDesktopState } from './desktop-state.ts';
import { createHost } from './host.ts';
import { serveWindow } from './ipc.ts';
import { buildMenu } from './menu.ts';

interface Start {
  dataDir: string;
  kind: WorkspaceKind;
  files: string[];
}

/** Opens the workspace, and connects it with the window and its menu. */
export function attachApp(window: BrowserWindow, { dataDir, kind, files }: Start): void {
  const onEvent: EventListener = (name, payload) => {
    if (window.isDestroyed()) return;
    window.webContents.send(CHANNELS.event, name, payload);
    if (name === 'workspace.replaced') window.reload();
    if (name === 'settings.changed' || name === 'workspace.replaced') void followSettings(app, onEvent);
  };
  const app = createApp({ dataDir, host: createHost('window'), kind, onEvent });
  let closing: Promise<void> | undefined;
  const closeOnce = (): void => void (closing ??= close(window, app));
  serveWindow(window, app, closeOnce);
  void followSettings(app, onEvent);

  window.on('close', (event) => {
    event.preventDefault();
    if (window.webContents.isCrashed() || window.webContents.isLoading()) closeOnce();
    else onEvent('window.closing', undefined);
  });
  window.webContents.on('render-process-gone', () => window.reload());

  function show(paths: string[]): void {
    app.offer(paths);
    if (window.isMinimized()) window.restore();
    window.focus();
  }
  app.offer(files);
  electron.on('open-file', (_, path) => show([path]));
  electron.on('second-instance', (_event, _argv, _dir, other) =>
    show((other as { files?: string[] })?.files ?? []),
  );
}

async function followSettings(app: App, onEvent: EventListener): Promise<void> {
  const view = await app.handle('settings.get', undefined);
  const appearance = view.ok ? (view.value as SettingsView).settings.appearance : undefined;
  const language = appearance?.language ?? (electron.getLocale().startsWith('es') ? 'es' : 'en');
  nativeTheme.themeSource = appearance?.theme ?? 'system';
  Menu.setApplicationMenu(buildMenu(language, (action) => onEvent('menu.chosen', action)));
  await updateDesktopState({ workspace: (await app.call('workspace.status')).kind });
}

async function close(window: BrowserWindow, app: App): Promise<void> {
  const { width, height } = window.getNormalBounds();
  await updateDesktopState({ bounds: { width, height }, maximised: window.isMaximized() });
  window.hide();
  await app.close();
  window.destroy();
  electron.quit();
}
