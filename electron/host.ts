import { extname, join } from 'node:path';
import { app, clipboard, dialog, shell, utilityProcess } from 'electron';
import type { Host } from '../graph/app/host.ts';
import { resourcesDir } from './app-files.ts';
import { cachedModelDir } from './cache.ts';
import { openDecoder } from './decode-sound.ts';
import { printPdf } from './print-pdf.ts';
import { allowMicrophone } from './security.ts';
import { secrets } from './secrets.ts';

export function createHost(mode: Host['mode']): Host {
  return {
    mode,
    resourcesDir,
    embeddingModelDir: app.isPackaged ? join(process.resourcesPath, 'model') : cachedModelDir,
    secrets,
    fetch: async (url, init) => (await import('./network.ts')).systemFetch(url, init),
    printPdf,
    openDecoder,
    allowMicrophone,
    fork: (modulePath) => utilityProcess.fork(modulePath),
    chooseTarget,
    chooseFolder: async () =>
      (await dialog.showOpenDialog({ properties: ['openDirectory', 'createDirectory'] })).filePaths[0] ??
      null,
    copyText: (text) => clipboard.writeText(text),
    reveal: (path) => shell.showItemInFolder(path),
  };
}

/** Windows and macOS give a typed name the extension of the dialog's filter, and none if it has no filter. */
async function chooseTarget(defaultPath: string): Promise<string | null> {
  const extension = extname(defaultPath).slice(1);
  const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
  return (await dialog.showSaveDialog({ defaultPath, filters })).filePath || null;
}
