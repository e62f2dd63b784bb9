import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'd3-array';
import { Exporter } from '../../graph/app/proposals/exporter.ts';
import { compose } from '../../graph/documents/compose.ts';
import { toDocx } from '../../graph/documents/docx/file.ts';
import { nodeHost } from '../support/host.ts';
import { grantIn } from '../support/page.ts';
import { manyTasks, RATES, revisionOf, runOf, taskList } from '../support/proposal.ts';
import { openWindow, showRoute, type OpenWindow } from '../support/window.ts';
import { longestStall, scales, scratchDir, timed, under, type Row } from './measure.ts';

const [FEW, MANY] = [50, 500];

const beside = (what: string, ours: number, value: number): Row => ({
  what,
  unit: 'ms',
  ours,
  baseline: { what: `the same with ${FEW} tasks`, value },
});

const medianOfThree = async (work: () => unknown) =>
  median([await timed(work), await timed(work), await timed(work)]);

export default async function* (): AsyncGenerator<Row> {
  yield* inWorker();
  using scratch = scratchDir();
  const window = await openWindow(join(scratch.path, 'data'));
  try {
    await window.call('settings.update', { appearance: { guideSeen: true, language: 'en' }, pricing: RATES });
    const few = await inWindow(window, scratch.path, FEW);
    const many = await inWindow(window, scratch.path, MANY);
    yield scales(beside(`Print the PDF of ${MANY} tasks, median of 3`, many.pdf, few.pdf));
    for (const tab of ['price', 'proposal'])
      yield under(
        50,
        beside(`A keystroke on the ${tab} tab with ${MANY} tasks, median of 20`, many[tab], few[tab]),
      );
  } finally {
    await window.app.close();
  }
}

async function* inWorker(): AsyncGenerator<Row> {
  const [few, many] = [FEW, MANY].map((count) => {
    const run = runOf(manyTasks(count));
    return { run, revision: revisionOf(run) };
  });
  const exporter = new Exporter(nodeHost);
  yield under(100, {
    what: `Longest stall of the main thread while a ${MANY}-task DOCX is written`,
    unit: 'ms',
    ours: await longestStall(() => exporter.render(many.revision, 'docx')),
    baseline: {
      what: 'written on that thread',
      value: await longestStall(() => toDocx(compose(many.revision))),
    },
  });
  const writers = {
    DOCX: ({ revision }) => exporter.render(revision, 'docx'),
    Markdown: ({ revision }) => exporter.render(revision, 'md'),
    workbook: ({ run }) => exporter.workbook(run, false),
  };
  for (const [name, write] of Object.entries(writers)) {
    const [ours, value] = [await medianOfThree(() => write(many)), await medianOfThree(() => write(few))];
    yield scales(beside(`Write the ${name} of ${MANY} tasks, median of 3`, ours, value));
  }
  await exporter.close();
}

async function inWindow({ page, call }: OpenWindow, dir: string, count: number) {
  writeFileSync(join(dir, 'tasks.csv'), taskList(manyTasks(count)));
  const { id } = await call('runs.start', { files: [await grantIn(page, join(dir, 'tasks.csv'))] });
  await call('runs.approve', await call('runs.wait', { id }));
  await call('runs.wait', { id });
  async function keystroke(tab: 'price' | 'proposal', label: string) {
    await showRoute(page, { screen: 'estimate', id, tab });
    await page.getByLabel(label, { exact: true }).first().focus();
    await page.waitForTimeout(2000);
    return median(await page.evaluate(typeAndTime));
  }
  return {
    pdf: await medianOfThree(() =>
      page.evaluate(async (id) => void (await window.precedent.call('proposals.preview', { id })), id),
    ),
    price: await keystroke('price', 'Role 1'),
    proposal: await keystroke('proposal', 'Proposal text'),
  };
}

/** In the page: from each insertion to the end of the frame that shows it. */
async function typeAndTime() {
  const times = [];
  for (let count = 0; count < 20; count++) {
    const start = performance.now();
    document.execCommand('insertText', false, 'a');
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 80));
  }
  return times;
}
