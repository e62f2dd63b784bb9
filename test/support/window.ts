import { _electron, type ElectronApplication } from '@playwright/test';
import { root } from '../../electron/build/processes.ts';
import type { Call } from '../../graph/contract/index.ts';
import { unwrap } from '../../graph/domain/errors.ts';
import { electron, electronEnv } from './electron.ts';

/** Opens the real window on a workspace. `call` goes through its bridge, for setting a scene. */
export async function openWindow(dataDir: string, env: Record<string, string> = {}) {
  const app = await _electron.launch({
    executablePath: electron.path,
    args: [...electron.switches, root, '--data', dataDir],
    env: electronEnv(env),
    colorScheme: null,
  });
  repeatLostEvaluations(app);
  const page = await app.firstWindow();
  await page.waitForLoadState();
  const call = (async (name, input) =>
    unwrap(
      await page.evaluate(([name, input]) => window.precedent.call(name, input), [name, input]),
    )) as Call;
  return { app, page, call };
}

/** Stands in for the person at the system's save and folder dialogs. */
export async function answerDialogsWith(app: ElectronApplication, path: string) {
  await app.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, path);
}

/** V8's inspector holds its answer weakly, and loses it when a busy main process collects garbage first. */
function repeatLostEvaluations(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (work, argument) =>
    evaluate(work, argument).catch((error) =>
      error.message.includes('garbage collected') ? app.evaluate(work, argument) : Promise.reject(error),
    );
}
