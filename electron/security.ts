import { app, type Session } from 'electron';

export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://precedent`;

const LOCAL_URL = new RegExp(`^(${APP_SCHEME}|data|blob|devtools):`);

/** No page navigates, opens a window, gains a permission or reaches the network. */
export function lockDown(): void {
  // Chromium's own services pass by a session's filter, and on Windows it would ask the network for a proxy.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ^NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', lockSession);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

function lockSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  session.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !LOCAL_URL.test(url) }));
  // The spell checker downloads dictionaries even when it is off, unless it has no language.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}
