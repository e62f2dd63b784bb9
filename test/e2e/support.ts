import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { openWindow } from '../support/window.ts';

/** `launch` opens the real window on this test's workspace, at the smallest size that it is meant for. */
export const test = base.extend<{ dir: string; launch: () => ReturnType<typeof openWindow> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  dir: async ({}, use) => {
    const dir = mkdtempSync(join(tmpdir(), 'precedent-e2e-'));
    await use(dir);
    rmSync(dir, { recursive: true, force: true });
  },
  launch: async ({ dir }, use) => {
    const apps = [];
    const errors = [];
    await use(async () => {
      const opened = await openWindow(join(dir, 'data'));
      apps.push(opened.app);
      opened.page.on('pageerror', (error) => errors.push(error.message));
      await opened.page.setViewportSize({ width: 1280, height: 720 });
      return opened;
    });
    await Promise.all(apps.map((app) => app.close()));
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export async function pdfText(path: string) {
  const { text } = await extractText(new Uint8Array(readFileSync(path)), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

export const expectStep = (page: Page, step: string) =>
  expect(page.getByRole('status').first()).toHaveText(step);

export async function importHistory(page: Page, path: string, tasks: number) {
  await button(page, 'Import history').click();
  await expect(page.getByRole('heading', { name: 'Import history' })).toBeVisible();
  await page.locator('input[type=file]').setInputFiles(path);
  await button(page, `Import ${tasks} tasks`).click();
  await expect(page.getByText(`${tasks} tasks added`)).toBeVisible();
}

export async function startEstimate(page: Page, project: string, client: string, path: string) {
  await page.getByRole('navigation').getByRole('button', { name: 'New estimate' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Project').fill(project);
  await dialog.getByLabel('Client').fill(client);
  await dialog.locator('input[type=file]').setInputFiles(path);
  await button(page, 'Draft the scope').click();
  await expectStep(page, 'Scope to approve');
}

export async function acceptRedTasks(page: Page) {
  await button(page, /^Red/).click();
  while (await button(page, 'Accept').count()) await button(page, 'Accept').first().click();
}
