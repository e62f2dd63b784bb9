import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changesBetween } from '../../graph/domain/proposal/changes/between.ts';
import { finish, openPlainApp, tempDir, tempFile, toReviewGate } from '../support/app.ts';
import { RATES, taskList } from '../support/proposal.ts';
import { set } from '../support/edits.ts';

const LIST = taskList([
  { module: 'Booking', title: 'Berth calendar', hours: 40 },
  { module: 'Payments', title: 'Card payments', hours: 24 },
]);

async function atSecondGate() {
  const app = openPlainApp();
  await app.call('settings.update', { pricing: RATES, firm: { name: 'Fieldnote' } });
  const { id } = await toReviewGate(app, { path: tempFile('marina.csv', LIST) });
  const dir = tempDir();
  const file = (name: string) => app.files.grant(join(dir, name), 'write');
  const read = (name: string) => readFileSync(join(dir, name), 'utf8');
  const exportAs = (name: string, more = {}) =>
    app.call('proposals.export', { id, format: 'md', file: file(name), ...more });
  return { app, id, dir, file, read, exportAs };
}

test('v1 is frozen; a cut scope makes v2 with the edited text kept and its figures fresh', async () => {
  const { app, id, file, read, exportAs } = await atSecondGate();
  const { proposal } = await finish(app, id);
  await app.call('runs.save', { id, proposal: `In my words: {{hours}}.\n\n${proposal.drafted}` });
  const [first, same] = await Promise.all([exportAs('v1.md'), exportAs('v1.docx', { format: 'docx' })]);
  expect([first.version, same.revisionId]).toEqual([1, first.revisionId]);

  await app.call('settings.update', { pricing: { roles: [{ name: 'Developer', rate: 999 }] } });
  expect((await exportAs('again.md')).version).toBe(1);

  for (const command of ['runs.reopen', 'runs.backToScope'])
    await app.call(command, { id }).then(() => app.call('runs.wait', { id }));
  const { scope, draftNumber } = await app.call('runs.get', { id });
  await app.call('runs.save', {
    id,
    edits: [set({ tasks: scope.tasks.slice(0, 1) })],
  });
  await app.call('runs.approve', { id, draftNumber });
  await app.call('runs.wait', { id });
  await finish(app, id);
  await app.call('settings.update', { firm: { name: 'Renamed' } });
  expect((await exportAs('v2.md')).version).toBe(2);

  const [v1, v2] = (await app.call('revisions.list', { id })).map((revision) => revision.proposal);
  expect(changesBetween(v1, v2).filter(({ subject }) => subject === 'line')).toMatchObject([
    { before: { title: 'Card payments' }, after: undefined },
  ]);
  expect(read('v2.md')).not.toContain('Card payments');
  expect(v2.offer.price.total).toBeLessThan(v1.offer.price.total);
  expect(read('v2.md')).toContain(`In my words: ${v2.offer.hours} h`);
  await app.call('revisions.export', { revisionId: first.revisionId, format: 'md', file: file('old.md') });
  expect(read('old.md')).toBe(read('v1.md'));

  await app.call('runs.save', {
    id,
    proposal: `{{changes}}\n\n${proposal.drafted}`,
    changesSince: first.revisionId,
  });
  expect([
    (await exportAs('v3.md')).version,
    (await exportAs('v3.docx', { format: 'docx' })).version,
  ]).toEqual([3, 3]);
  expect(read('v3.md')).toContain('| Card payments | Included | – |');

  await app.call('runs.delete', { id });
  expect(await app.call('revisions.list', { id })).toEqual([]);
});

test('an export that is refused or fails writes nothing and uses up no version', async () => {
  const { app, id, dir, file, read, exportAs } = await atSecondGate();
  await expect(exportAs('a.md')).rejects.toThrow('is still under review');
  await finish(app, id, { validate: false, wantProposal: false });
  await expect(exportAs('missing/a.md')).rejects.toThrow('its folder');

  await app.call('runs.start', { client: 'Northwind', text: 'We need online booking.' });
  await app.call('runs.save', { id, proposal: 'As for Northwind, €5.\n{{scope}}\n{{price}}' });
  await expect(exportAs('a.md')).rejects.toThrow('“Northwind”, “€5”');

  await app.call('settings.update', { graph: { GRAPH_PROPOSAL_ENABLED: false } });
  await expect(exportAs('a.md', { acceptFlags: true })).rejects.toThrow('GRAPH_PROPOSAL_ENABLED');
  await app.call('proposals.exportWorkbook', { id, file: file('a.xlsx') });
  expect(['a.md', 'a.xlsx'].map((name) => existsSync(join(dir, name)))).toEqual([false, true]);

  await app.call('settings.update', { graph: {} });
  expect(await exportAs('a.md', { acceptFlags: true })).toMatchObject({ version: 1, draft: true });
  expect(read('a.md')).toContain('DRAFT');
});

test('an estimate’s own name is not flagged once its actuals are in the history', async () => {
  const { app, id, exportAs } = await atSecondGate();
  const { scope } = await finish(app, id);
  const entries = { [scope.tasks[0].id]: { title: 'Berth calendar', hours: 50, sources: [] } };
  await app.call('actuals.save', { id, actuals: { completed: null, entries } });
  await app.call('actuals.addToHistory', { id });
  await app.call('runs.save', { id, proposal: 'About marina.\n{{scope}}\n{{price}}' });
  expect((await app.call('proposals.privateNames', { id })).projects).toContain('marina');
  expect((await exportAs('a.md')).flags).toEqual([]);
});

test('a past project is private unless its name is an ordinary word, and one that the client said is marked', async () => {
  const app = openPlainApp();
  const history = tempFile('past.csv', 'Project,Task,Actual hours\nWebsite,A,1\nLDAP,B,2\nZephyrine,C,3\n');
  await app.call('import.run', { files: [{ file: app.files.grant(history, 'read') }] });
  const { id } = await toReviewGate(app, { text: 'We need online booking. Staff must log in through LDAP.' });
  expect(await app.call('proposals.privateNames', { id })).toMatchObject({
    projects: ['LDAP', 'Zephyrine'],
    raised: ['ldap'],
  });
});

test('a first page that was drafted before a later mail does not outlive it', async () => {
  const app = openPlainApp();
  const text =
    'Sam: How can I help?\nPia: We need online booking for berths. We lose about ten bookings a week to missed calls.\nSam: By when?\nPia: It has to be live by the first of June.';
  const { id } = await toReviewGate(app, { text });
  expect(JSON.stringify((await finish(app, id)).needs.drafted)).toContain('June');
  await app.call('runs.add', {
    id,
    text: 'Pia: We need card payments too. The deadline is now 1 September.',
  });
  await app.call('runs.approve', await app.call('runs.wait', { id }));
  await app.call('runs.wait', { id });
  expect((await finish(app, id, { wantProposal: false })).needs.drafted).toEqual([]);
});
