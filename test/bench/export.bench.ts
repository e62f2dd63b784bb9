import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3-array';
import { Press } from '../../graph/app/proposals/press.ts';
import { compose } from '../../graph/documents/compose.ts';
import { toDocx } from '../../graph/documents/docx/file.ts';
import { nodeHost } from '../support/host.ts';
import { grantIn } from '../support/page.ts';
import { manyTasks, RATES, revisionOf, runOf, taskList } from '../support/proposal.ts';
import { openWindow } from '../support/window.ts';
import { longestStall, timed, type Row } from './measure.ts';

const under = (limit: number, ours: number) =>
  ({ unit: 'ms', ours, target: { what: `under ${limit} ms`, met: ours < limit } }) as const;

export default async function* (): AsyncGenerator<Row> {
  const revision = revisionOf(runOf(manyTasks(500)));
  const press = new Press(nodeHost);
  yield {
    what: 'Longest stall of the main thread while a 500-task DOCX is written',
    ...under(100, await longestStall(() => press.render(revision, 'docx'))),
    baseline: { what: 'written on that thread', value: await longestStall(() => toDocx(compose(revision))) },
  };
  await press.close();

  const dir = mkdtempSync(join(tmpdir(), 'precedent-bench-'));
  const { app, page, call } = await openWindow(join(dir, 'data'));
  try {
    await call('settings.update', { appearance: { guideSeen: true, language: 'en' }, pricing: RATES });
    let id;
    for (const count of [5, 150, 500]) {
      writeFileSync(join(dir, 'tasks.csv'), taskList(manyTasks(count)));
      const run = await call(
        'runs.wait',
        await call('runs.start', { files: [await grantIn(page, join(dir, 'tasks.csv'))] }),
      );
      id = run.id;
      await call('runs.approve', { id, draftNumber: run.draftNumber });
      await call('runs.wait', { id });
      const print = () =>
        timed(() =>
          page.evaluate(async (id) => void (await window.precedent.call('proposals.preview', { id })), id),
        );
      yield {
        what: `Print the PDF of ${count} tasks, median of 3`,
        unit: 'ms',
        ours: median([await print(), await print(), await print()]),
      };
    }
    for (const [tab, label] of [
      ['price', 'Role 1'],
      ['proposal', 'Proposal text, in Markdown'],
    ]) {
      await page.evaluate((route) => (sessionStorage.route = JSON.stringify(route)), {
        screen: 'estimate',
        id,
        tab,
      });
      await page.reload();
      await page.getByLabel(label, { exact: true }).first().focus();
      await page.waitForTimeout(3000);
      yield {
        what: `A keystroke on the ${tab} tab with 500 tasks, median of 30`,
        ...under(50, median(await page.evaluate(typeAndTime))),
      };
    }
  } finally {
    await app.close();
    rmSync(dir, { recursive: true, force: true });
  }
}

/** In the page: from each insertion to the end of the frame that shows it. */
async function typeAndTime() {
  const times = [];
  for (let count = 0; count < 30; count++) {
    const start = performance.now();
    document.execCommand('insertText', false, 'a');
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 80));
  }
  return times;
}
