import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, protocol, screen } from 'electron';
import { appFile, resourcesDir } from './app-files.ts';
import type { DesktopState } from './desktop-state.ts';
import { IS_LINUX } from './platform.ts';
import { APP_ORIGIN, APP_SCHEME } from './security.ts';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // React Flow, the charts and the proposal's preview set styles inline.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export function openWindow({ bounds, maximised }: DesktopState, answering: Promise<void>): BrowserWindow {
  const built = join(app.getAppPath(), 'out');
  protocol.handle(APP_SCHEME, ({ url }) => answering.then(() => appFile(url, CONTENT_POLICY)));

  // Only the size is restored: a remembered position may be on a screen that is no longer there.
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(bounds.width, room.width),
    height: Math.min(bounds.height, room.height),
    // Decoding the large icon would take a tenth of the start.
    icon: IS_LINUX ? join(resourcesDir, 'window-icon.png') : undefined,
    minWidth: 960,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#111214' : '#ffffff',
    webPreferences: {
      preload: join(built, 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (maximised) window.maximize();
  void window.loadURL(`${APP_ORIGIN}/index.html`);
  return window;
}
