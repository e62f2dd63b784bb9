import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The baseline: a window with one button or, given `--print`, that page as a PDF and an exit. */
export function writeEmptyApp(dir: string) {
  const app = join(dir, 'empty');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "name": "empty", "main": "main.cjs" }');
  writeFileSync(join(app, 'index.html'), '<ul><li><button>Ready</button></ul>');
  writeFileSync(
    join(app, 'main.cjs'),
    `const { app, BrowserWindow, WebContentsView } = require('electron');
     app.setPath('userData', __dirname + '/profile');
     app.whenReady().then(async () => {
       if (!process.argv.includes('--print'))
         return new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html');
       globalThis.view = new WebContentsView();
       await view.webContents.loadFile('index.html');
       await view.webContents.printToPDF({});
       app.exit();
     });`,
  );
  return app;
}
