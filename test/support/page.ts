import type { ElectronApplication, Page } from '@playwright/test';
import { unwrap } from '../../graph/domain/errors.ts';

/** Picks a file in the page, as a person does, and gives the reference that commands accept. */
export async function grantIn(page: Page, path: string) {
  const input = await page.evaluateHandle(() =>
    document.head.appendChild(Object.assign(document.createElement('input'), { type: 'file' })),
  );
  await input.setInputFiles(path);
  return unwrap(await input.evaluate(({ files }) => window.precedent.grant(files[0])));
}

export function chooseFromMenu(app: ElectronApplication, id: string) {
  return app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu().getMenuItemById(id).click(), id);
}
