import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, Packer, Paragraph, Table, TableCell, TableRow } from 'docx';
import writeXlsx from 'write-excel-file/node';
import { grantIn } from '../support/page.ts';
import { manyTasks, RATES, taskList } from '../support/proposal.ts';
import { answerDialogsWith, openWindow } from '../support/window.ts';
import { atBothSizes, medianOf, scratchDir, timed, under, type Row } from './measure.ts';
import { emptyPrint } from './support/empty-app.ts';
import { mainStall, timedCommand } from './support/processes.ts';

// A proposal's export includes its check for private names and stray figures.

export default async function* (): AsyncGenerator<Row> {
  const { row, whole } = await atBothSizes(500, measure);
  const plain = (value: number) => ({ what: 'a bare table of the lines, by the same library', value });
  yield row('pdf', 'The PDF of 500 lines, from the window', plain(whole.plainPdf));
  yield row('docx', 'Their Word file', plain(whole.plainDocx));
  yield row('xlsx', 'Their workbook', plain(whole.plainXlsx));
  yield under(100, row('stall', 'Longest stall during the first of each'));
  yield row('command', 'Their PDF on the command line', await emptyPrint());
}

const typical = (work: () => unknown) => medianOf(3, () => timed(work));

async function measure(count: number) {
  using scratch = scratchDir();
  const [dataDir, list, out] = ['data', 'tasks.csv', 'out.pdf'].map((name) => join(scratch.path, name));
  const tasks = manyTasks(count);
  writeFileSync(list, taskList(tasks));
  const { app, page, call } = await openWindow(dataDir);
  await call('settings.update', { appearance: { guideSeen: true, language: 'en' }, pricing: RATES });
  const { id } = await call('runs.start', { files: [await grantIn(page, list)] });
  await call('runs.approve', await call('runs.wait', { id }));
  await call('runs.wait', { id });
  await call('runs.finish', { id, validate: true, wantProposal: true });
  await call('runs.wait', { id });

  await answerDialogsWith(app, out);
  const file = await call('files.chooseTarget', { name: 'out.pdf' });
  const exports = {
    pdf: () => call('proposals.export', { id, file, format: 'pdf', acceptFlags: true }),
    docx: () => call('proposals.export', { id, file, format: 'docx', acceptFlags: true }),
    xlsx: () => call('proposals.exportWorkbook', { id, file }),
  };
  const stall = await mainStall(app, async () => {
    for (const write of Object.values(exports)) await write();
  });
  const figures = { stall };
  for (const [format, write] of Object.entries(exports)) figures[format] = await typical(write);

  const cells = tasks.map(({ module, title, hours }) => [module, title, hours].map(String));
  const plain = {
    plainPdf: await typical(() => app.evaluate(printTable, cells)),
    plainDocx: await typical(() => wordTable(cells)),
    plainXlsx: await typical(() => writeXlsx(cells).toBuffer()),
  };
  await app.close();
  return {
    ...figures,
    ...plain,
    command: await timedCommand(['export', id, out, '--accept-flags', '--data', dataDir]),
  };
}

/** In the main process. */
async function printTable({ WebContentsView }, cells: string[][]) {
  const html = `<table>${cells.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;
  const { webContents } = (globalThis.view = new WebContentsView());
  await webContents.loadURL(`data:text/html,${encodeURIComponent(html)}`);
  await webContents.printToPDF({});
  webContents.close();
}

function wordTable(cells: string[][]) {
  const cellOf = (text: string) => new TableCell({ children: [new Paragraph(text)] });
  const rows = cells.map((row) => new TableRow({ children: row.map(cellOf) }));
  return Packer.toBuffer(new Document({ sections: [{ children: [new Table({ rows })] }] }));
}
