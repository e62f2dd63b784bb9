import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import Papa from 'papaparse';
import {
  acceptRedTasks,
  button,
  expectStep,
  exportPdf,
  importHistory,
  startEstimate,
  test,
} from './support.ts';

const HISTORY = 'resources/sample/history.csv';

test('history and a brief become a PDF, with a restart at each gate', async ({ dir, launch }) => {
  let { app, page, call } = await launch();
  const node = (path: string) => page.locator(`[data-node="${path}"]`);
  const reopen = async (step: string) => {
    ({ app, page, call } = await launch());
    await page.getByRole('button', { name: new RegExp(`^Permits.*${step}`) }).click();
  };

  await button(page, 'Start with my own work').click();
  await importHistory(
    page,
    HISTORY,
    Papa.parse(readFileSync(HISTORY, 'utf8').trim(), { header: true }).data.length,
  );
  await startEstimate(page, 'Permits', 'Marrow Creek', 'test/fixtures/briefs/09-permits-en.md');
  await button(page, 'Flow').click();
  await expect(node('structure_agent')).toHaveAttribute('data-state', 'done');
  await expect(node('human_gate_structure')).toHaveAttribute('data-state', 'paused');
  await expect(node('estimate_task_hours')).toHaveAttribute('data-state', 'waiting');
  await button(page, 'Scope').click();

  await test.step('closing at the first gate keeps what was just typed', async () => {
    await page.getByLabel('Line title').first().fill('Permit wizard <b>&</b>');
    await Promise.all([
      app.waitForEvent('close'),
      app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()),
    ]);
    await reopen('Scope to approve');
    await expect(page.getByLabel('Line title').first()).toHaveValue('Permit wizard <b>&</b>');
    await button(page, 'Approve and estimate').click();
    await expectStep(page, 'Hours to review');
  });

  await test.step('the flow shows a branch for each task, and what ran inside an agent', async () => {
    const [{ taskCount }] = await call('runs.list');
    await button(page, 'Flow').click();
    await expect(page.locator('[data-branch=green], [data-branch=amber], [data-branch=red]')).toHaveCount(
      taskCount,
    );
    for (const role of ['Reliability', 'Quality', 'Check facts'])
      await button(page, `Steps inside “${role}”`).click();
    await node('analysis_agent/quality/check_facts/verify_claim').getByRole('button').click();
    await expect(page.getByRole('region', { name: 'Verify claim' })).toContainText(
      /Done.*Built-in.*ms.*"faults": \[\]/s,
    );
  });

  await test.step('a kill at the second gate keeps what was shown as saved', async () => {
    await button(page, 'Hours').click();
    await button(page, 'By module').click();
    await page.getByLabel('Your hours for Permit wizard').fill('37');
    await acceptRedTasks(page);
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    const child = app.process();
    child.kill('SIGKILL');
    await once(child, 'exit');
    await reopen('Hours to review');
    await button(page, 'By module').click();
    await expect(page.getByLabel('Your hours for Permit wizard')).toHaveValue('37');
    await button(page, 'Validate and write proposal').click();
    await expectStep(page, 'Validated');
    await button(page, 'Flow').click();
    await expect(node('proposal_agent')).toHaveAttribute('data-state', 'done');
    await button(page, 'Proposal').click();
  });

  const text = await exportPdf({ app, page, call }, join(dir, 'permits.pdf'), 1);
  expect(text).toContain('quoted separately');
  expect(text).toContain('Marrow Creek');
  expect(text).toContain('Permit wizard <b>&</b>');
  expect(text).not.toContain('not an offer');

  await button(page, 'Estimate actions').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    'erased from this workspace and from its automatic backups',
  );
  await button(page, 'Delete').click();
  await expect(page.getByText('No estimates yet')).toBeVisible();
});
