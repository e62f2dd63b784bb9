import './environment.ts';
import { enableCompileCache } from 'node:module';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { app, protocol } from 'electron';
import { APP_SCHEME, lockDown } from './security.ts';

const args = process.argv.slice(
  process.argv.findIndex((arg, index) => (app.isPackaged ? index === 0 : index > 0 && !arg.startsWith('-'))) +
    1,
);
const { values, positionals } = parseArgs({ args, strict: false, options: { data: { type: 'string' } } });
const dataDir = typeof values.data === 'string' ? resolve(values.data) : app.getPath('userData');

enableCompileCache();
app.setPath('userData', join(dataDir, 'profile'));
protocol.registerSchemesAsPrivileged([
  { scheme: APP_SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
]);
lockDown();

// Electron is not ready until this module has finished, so neither branch is awaited.
if (positionals.length > 0 || values.help || values.version) {
  void import('./cli/index.ts').then(({ runCli }) => runCli(args, dataDir));
} else {
  void import('./desktop.ts').then(({ runDesktop }) => runDesktop(dataDir));
}
