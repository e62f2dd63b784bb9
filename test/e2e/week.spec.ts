import { readFileSync, writeFileSync } from 'node:fs';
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

const UNHEARD_OF = 'Calibración de la estación terrestre de satélites';

/** The sample's history as Jira exports it, in seconds, with one issue still open. */
function writeJiraExport(path: string) {
  const { data } = Papa.parse(readFileSync('resources/sample/history.csv', 'utf8').trim(), { header: true });
  const issues = data.map((task, index) => ({
    Summary: task.Task,
    'Issue key': `WEB-${index}`,
    'Issue id': 10_000 + index,
    'Issue Type': 'Story',
    Status: index === 0 ? 'In Progress' : 'Done',
    'Project name': task.Project,
    Resolved: index === 0 ? '' : `${task.Completed} 17:30`,
    'Original Estimate': task['Estimated hours'] && Math.round(task['Estimated hours'] * 3600),
    'Time Spent': Math.round(task['Actual hours'] * 3600),
  }));
  writeFileSync(path, Papa.unparse(issues));
  return issues.length - 1;
}

test("a consultant's week, from a Jira export to actual hours", async ({ dir, launch }) => {
  const window = await launch();
  const { page, call } = window;
  const enter = async (label: string, value: string) => {
    await page.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press('Enter');
  };
  const exportVersion = async (version: number) => {
    await button(page, 'Validate and write proposal').click();
    await expectStep(page, 'Validated');
    return exportPdf(window, join(dir, `v${version}.pdf`), version);
  };
  const euros = (text: string, label: string) =>
    Number(new RegExp(`${label}[^€]*?([\\d.]+,\\d\\d) €`).exec(text)[1].replace(/\D/g, ''));

  const finished = writeJiraExport(join(dir, 'jira.csv'));
  await button(page, 'Start with my own work').click();
  await importHistory(page, join(dir, 'jira.csv'), finished);

  await test.step('scope a Spanish meeting, and edit it', async () => {
    await startEstimate(page, 'Portal de pedidos', 'Panadería Almenara', 'resources/sample/meeting-es.txt');
    await page.getByLabel('Line title').first().press('End');
    await page.keyboard.press('Enter');
    await page.keyboard.type(UNHEARD_OF);
    await page.keyboard.press('Enter');
    await page.keyboard.type('Blog de recetas');
    await page.keyboard.press('ControlOrMeta+Shift+o');
    await button(page, 'Approve and estimate').click();
    await expectStep(page, 'Hours to review');
  });

  await test.step('settle the red tasks, and price', async () => {
    await expect(button(page, 'Validate and write proposal')).toBeDisabled();
    await page.getByLabel('Find a line').fill(UNHEARD_OF);
    await page.getByLabel(`Your hours for ${UNHEARD_OF}`).fill('60');
    await page.getByLabel('Find a line').clear();
    await acceptRedTasks(page);
    await button(page, 'Price').click();
    await enter('Rate 1', '65');
    await enter('Cost 1', '41,37');
    await enter('VAT %', '21');
    await enter('Withholding (IRPF) %', '15');
  });

  const first = await exportVersion(1);
  expect(first).toContain(UNHEARD_OF);
  expect(first).toContain('Blog de recetas');
  expect(first).not.toMatch(/(?<![\d.])41,37/);
  const net = euros(first, 'Base imponible');
  expect(euros(first, 'IVA \\(21')).toBe(Math.round((net * 21) / 100));
  expect(euros(first, 'IRPF \\(15')).toBe(Math.round((net * 15) / 100));

  await test.step('cut the scope', async () => {
    await button(page, 'Scope').click();
    await button(page, 'Change the scope').click();
    await expectStep(page, 'Scope to approve');
    await page.getByLabel('Find a line').fill(UNHEARD_OF);
    const found = page.getByRole('row', { selected: true }).getByLabel('Line title');
    await expect(found).toHaveValue(UNHEARD_OF);
    await found.press('ControlOrMeta+Shift+Backspace');
    await button(page, 'Approve and estimate').click();
    await expectStep(page, 'Hours to review');
  });

  const second = await exportVersion(2);
  expect(second).not.toContain(UNHEARD_OF);
  expect(euros(second, 'Base imponible')).toBeLessThan(net);
  await page.getByText('Revisions', { exact: true }).click();
  await expect(page.getByText(UNHEARD_OF)).toBeVisible();

  await test.step('win it, and enter the actual hours', async () => {
    await page.getByLabel('Outcome').selectOption('won');
    await button(page, 'Mark as won').click();
    await button(page, 'Actuals').click();
    await page
      .getByLabel(/^Actual hours for/)
      .first()
      .focus();
    await page.keyboard.type('19,5\n');
    await button(page, 'Add to the history').click();
    await expect(page.getByText('added: 1')).toBeVisible();
  });
  expect(await call('runs.list')).toMatchObject([{ outcome: 'won', status: 'validated' }]);
  expect(await call('history.projects')).toContainEqual(
    expect.objectContaining({ name: 'Portal de pedidos', hours: 19.5 }),
  );
});
