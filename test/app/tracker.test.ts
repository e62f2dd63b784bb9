import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { matchFile, outsideId, withMatches } from '../../graph/domain/estimate/actuals.ts';
import { progressOf } from '../../graph/domain/estimate/progress.ts';
import { quotedLines } from '../../graph/domain/estimate/quoted-lines.ts';
import { openPlainApp, tempDir, tempFile } from '../support/app.ts';
import { wonEstimate } from '../support/contracts.ts';

const TASKS = `Module,Task,Description,Estimated hours
Booking,Berth calendar,"Tides & <b>depths</b>",40
Billing,Card payments,,30
Billing,"=SUM(A1), and more",,20
`;

test('a contract goes into a tracker, and its tickets come back to their lines', async () => {
  const app = openPlainApp();
  const id = await wonEstimate(app, { overheads: [{ percent: 10 }] }, TASKS);
  const run = await app.call('runs.get', { id });
  const [berths, cards] = run.contract.lines.map((line) => `precedent-${line.id}`);

  async function exported(tracker) {
    const path = join(tempDir(), 'lines.csv');
    await app.call('proposals.exportTracker', { id, tracker, file: app.files.grant(path, 'write') });
    return Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;
  }
  expect((await exported('jira')).map((row) => Object.values(row).toSpliced(4, 2))).toEqual([
    ['1', '', 'Epic', 'Booking', '', ''],
    ['2', '', 'Epic', 'Billing', '', ''],
    ['3', '', 'Epic', 'Overheads', '', ''],
    ['4', '1', 'Story', 'Berth calendar', '144000', berths],
    ['5', '2', 'Story', 'Card payments', '108000', cards],
    ['6', '2', 'Story', "'=SUM(A1), and more", '72000', expect.any(String)],
    ['7', '3', 'Story', 'Project management', '32400', 'precedent-overheads'],
  ]);
  expect((await exported('azure')).slice(0, 2)).toMatchObject([
    { 'Work Item Type': 'Epic', 'Title 1': 'Booking' },
    {
      'Title 2': 'Berth calendar',
      'Original Estimate': '40',
      Tags: berths,
      Description: expect.not.stringContaining('<'),
    },
  ]);
  expect((await exported('linear'))[1]).toMatchObject({
    Title: 'Card payments',
    Labels: `${cards}, Billing`,
  });

  function readBack(rows) {
    const header = 'Issue key,Issue id,Parent,Issue Type,Summary,Status,Labels,Time Spent,Project name';
    const csv = [header, ...rows.map((row) => [...row.with(7, row[7] * 3600 || ''), 'Marina'].join())].join(
      '\n',
    );
    return readFile(csv);
  }
  async function readFile(csv) {
    const file = await app.call('actuals.readFile', {
      id,
      file: app.files.grant(tempFile('jira.csv', csv), 'read'),
    });
    const { actuals } = await app.call('actuals.get', { id });
    const matches = matchFile(quotedLines(run), actuals, file).map(({ row, to }) => ({
      row,
      to: to ?? outsideId(row.key),
    }));
    await app.call('actuals.save', { id, actuals: withMatches(actuals, matches, file) });
    return progressOf(run.contract, (await app.call('actuals.get', { id })).actuals, false);
  }
  const tickets = [
    ['M-1', 101, '', 'Epic', 'Booking', 'In Progress', '', 0],
    ['M-4', 104, 101, 'Story', 'Renamed by the team', 'Done', berths, 10],
    ['M-8', 108, 104, 'Sub-task', 'Month view', 'Done', '', 25],
    ['M-9', 109, '', 'Bug', 'Tides are off', 'Done', berths, 15],
    ['M-5', 105, '', 'Story', 'Card payments', 'In Progress', cards, 0],
    ['M-10', 110, 105, 'Sub-task', 'Refunds', 'In Progress', '', 6],
    ['M-11', 111, '', 'Task', 'A logo', 'Done', '', 4],
  ];
  await readBack(tickets);
  const { lines, outside, hours, pace, margin } = await readBack(tickets);
  expect(lines.map(({ spent, done, price, cost }) => [spent, done, price, cost])).toEqual([
    [50, true, 440_000, 300_000],
    [6, false, 330_000, 36_000],
    [0, false, 220_000, 0],
    [0, false, 0, 0],
  ]);
  expect(outside).toMatchObject([{ title: 'A logo', spent: 4, atRate: 40_000 }]);
  expect(pace).toBeCloseTo(59 / 49);
  expect(hours).toEqual({
    quoted: 99,
    spent: 60,
    outside: 4,
    forecast: expect.closeTo(50 + 50 * pace + 9 + 4),
  });
  expect(margin.quoted.amount).toBe(990_000 - 99 * 6000);
  expect(Math.abs(margin.forecast.amount - (990_000 - hours.forecast * 6000))).toBeLessThan(2);

  await app.call('actuals.addToHistory', { id });
  const history = await app.call('history.tasks', { ids: [...(await app.call('history.find', {})).ids] });
  expect(history.map(({ hours, epic }) => [hours, epic]).sort(([a], [b]) => a - b)).toEqual([
    [4, undefined],
    ...[10, 15, 25].map((hours) => [hours, 'Renamed by the team']),
  ]);

  const later = await readBack(
    tickets.map((row) => row.with(5, 'Done').with(7, row[0] === 'M-10' ? 20 : row[7])),
  );
  expect([later.hours.spent, later.lines[1].done]).toEqual([74, true]);

  const toggl =
    'User,Email,Client,Project,Task,Description,Billable,Start date,Start time,End date,End time,Duration,Tags\n';
  const entry = `Ada,a@example.com,Harbourlight,Marina,,Totals,No,2027-01-02,09:00:00,2027-01-02,11:00:00,02:00:00,precedent-${run.contract.lines[2].id}\n`;
  expect((await readFile(toggl + entry)).lines[2]).toMatchObject({ spent: 2, done: false });
  await app.call('actuals.setDelivered', { id, delivered: true });
  expect(await app.call('runs.list')).toMatchObject([
    {
      deal: {
        stage: 'delivered',
        margin: 0.4,
        delivery: { margin: expect.closeTo(1 - ((76 + 9) * 60) / 9900) },
      },
    },
  ]);
});
