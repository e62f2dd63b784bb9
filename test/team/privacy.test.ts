import { hash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { localised } from '../../graph/domain/text/say.ts';
import { laptop, pair, revision, syncAll, task, textIn } from './support.ts';

test('a draft proposal stays here, and a validated one is shared', async () => {
  const { ana, luis, folder } = pair();
  ana.freeze(revision(undefined, { draft: true, text: 'Half-thought offer' }));
  ana.freeze(revision(undefined, { text: 'Final offer' }));
  await syncAll(ana, luis);
  expect(textIn(folder)).toContain('Final offer');
  expect(textIn(folder)).not.toContain('Half-thought');
  expect(luis.everything().revisions).toHaveLength(1);
});

test('a task that was deleted before it was shared leaves no word in the folder, until it is brought back', async () => {
  const { ana, luis, folder } = pair();
  await ana.importFile([
    'Project,Task,Description,Actual hours',
    'Marina,Map,,3',
    'Hush,Layoff planner,Who goes,77.25',
  ]);
  const { key } = ana.tasks().find(({ project }) => project === 'Hush');
  ana.correct(key, { title: 'Redundancies' });
  ana.exclude('Hush');
  ana.delete(key);
  await syncAll(ana, luis);
  expect(textIn(folder)).not.toMatch(/layoff|who goes|77\.25|redundancies|hush/i);
  expect(luis.total()).toBe(3);

  ana.delete(key, false);
  await syncAll(ana, luis);
  expect(luis.everything()).toEqual(ana.everything());
  expect(luis.total()).toBe(80.25);
});

test('nor does the time that a timer logged on a deleted issue', async () => {
  const { ana, luis, folder } = pair();
  await ana.importFile([
    'Summary,Issue key,Status,Time Spent',
    'Layoffs,AB-1,Done,3600',
    'Map,AB-2,Done,7200',
  ]);
  await ana.importFile([
    'User,Project,Description,Start date,Start time,Duration',
    'Mei,P,AB-1 Layoffs,2026-03-02,09:00,1:00',
  ]);
  ana.delete(ana.tasks().find(({ title }) => title === 'Layoffs').key);
  await syncAll(ana, luis);
  expect([/layoffs/i.test(textIn(folder)), luis.total()]).toEqual([false, 2]);
});

test('an import that was undone before it was shared stays here', async () => {
  const { ana, folder } = pair();
  const mistake = ana.import(task('a', 8, { title: 'Payroll' }));
  ana.correct('a', { description: 'Salaries' });
  ana.undo(mistake);
  await ana.sync();
  expect(textIn(folder)).toBe('');
});

test('names are shared as they are, not behind a hash, and choosing a folder says so', async () => {
  const { ana, folder } = pair();
  await ana.importFile(['Date,Person,Project,Task,Hours', '2026-03-02,Mei Chen,Marina,Map,2']);
  await ana.sync();
  expect(textIn(folder)).toContain('Mei Chen');
  expect(textIn(folder)).not.toContain(hash('sha256', 'mei chen', 'base64url').slice(0, 8));
  expect(localised('team.shared').en).toContain('the names of the people who logged the time');
});

test('a deleted proposal leaves the folder at the next sync, and all else in its file stays', async () => {
  const { ana, luis, folder } = pair();
  const secret = revision(undefined, { text: 'Secret offer' });
  ana.freeze(secret);
  ana.freeze(revision(undefined, { text: 'Other offer' }));
  ana.import(task('a', 8));
  await syncAll(ana, luis);
  expect(textIn(folder)).toContain('Secret offer');

  ana.db.prepare('DELETE FROM revisions WHERE id = ?').run(secret.id);
  await ana.sync();
  const files = readdirSync(folder);
  await syncAll(ana, luis);
  expect(textIn(folder)).not.toContain('Secret offer');
  expect(readdirSync(folder)).toEqual(files);
  const newcomer = laptop('Mei', folder);
  await newcomer.sync();
  expect(newcomer.everything()).toEqual(ana.everything());
});
