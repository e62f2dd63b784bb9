import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron } from '@playwright/test';
import { HEADLESS } from '../../../electron/headless.ts';
import { electron, electronEnv } from '../../support/electron.ts';
import { latency, untilShown } from '../latency.ts';
import { lastingDir, medianOf, once, timed } from '../measure.ts';
import { cpuShare, megabytes } from './processes.ts';

// The floor under what the window and the command line do: Electron itself, with a button and a field.

const SETTLE_MS = 5000;

export const emptyApp = lastingDir();
writeFileSync(join(emptyApp, 'package.json'), '{ "name": "empty", "main": "main.cjs" }');
writeFileSync(
  join(emptyApp, 'index.html'),
  `<ul><li><button onclick="this.textContent += '.'">Ready</button></ul><input>`,
);
writeFileSync(
  join(emptyApp, 'main.cjs'),
  `const { app, BrowserWindow, WebContentsView } = require('electron');
   app.setPath('userData', __dirname + '/profile');
   app.whenReady().then(async () => {
     if (process.argv.includes('--exit')) return app.exit();
     if (!process.argv.includes('--print'))
       return new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html');
     globalThis.view = new WebContentsView();
     await view.webContents.loadFile('index.html');
     await view.webContents.printToPDF({});
     app.exit();
   });`,
);

/** Starts an app, and gives the time until its window shows a list with a button. */
export async function launch(args: string[]) {
  const started = Date.now();
  const app = await _electron.launch({
    executablePath: electron.path,
    args: [...electron.switches, ...args],
    env: electronEnv(),
  });
  const page = await app.firstWindow();
  const usable = await page.waitForFunction(() => document.querySelector('li button') && Date.now());
  return { app, page, ms: (await usable.jsonValue()) - started };
}

/** Baselines, measured once in a run. */
export const emptyWindow = once(async () => {
  const { app, page } = await launch([emptyApp]);
  await sleep(SETTLE_MS);
  const atRest = (value: number) => ({ what: 'an empty Electron app', value });
  const [cpu, memory] = [atRest(await cpuShare(app)), atRest(await megabytes(app))];
  const keystroke = await latency(page.locator('input'), ['a', 'Backspace']);
  const click = await medianOf(5, (round) =>
    untilShown(page, `Ready${'.'.repeat(round + 1)}`, () => page.locator('button').click()),
  );
  await app.close();
  return {
    cpu,
    memory,
    keystroke: { what: 'a keystroke in an empty Electron app', value: keystroke },
    click: { what: 'a click in an empty Electron app', value: click },
  };
});

const command = (flag: string, what: string) =>
  once(async () => {
    const args = [...electron.switches, ...(process.platform === 'linux' ? HEADLESS : []), emptyApp, flag];
    const run = () => execFileSync(electron.path, args, { env: electronEnv(), stdio: 'ignore' });
    return { what, value: await medianOf(3, () => timed(run)) };
  });

export const emptyCommand = command('--exit', 'Electron starts and exits');
export const emptyPrint = command('--print', 'Electron starts and prints one line');
