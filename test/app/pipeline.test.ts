import { expect, test } from 'vitest';
import { clientsOf, expiryState, resultsByQuarter, totalsOf } from '../../graph/domain/estimate/pipeline.ts';
import { openPlainApp } from '../support/app.ts';
import { wonEstimate } from '../support/contracts.ts';

test('a client’s details are typed once, and saved lines start the next quote without them', async () => {
  const app = openPlainApp();
  await app.call('settings.update', { firm: { author: 'Ada Quill' } });
  const id = await wonEstimate(
    app,
    {},
    'Module,Task,Estimated hours\nBooking,Harbourlight berth calendar,40\nOther,Blog,8\n',
  );
  await app.call('clients.update', { client: 'HARBOURLIGHT', name: 'Harbourlight', details: 'Quay 4' });
  await app.call('saved.add', { id, name: 'Booking', module: 'Booking' });
  await expect(app.call('saved.add', { id, name: 'booking' })).rejects.toThrow('already saved');
  const [saved] = await app.call('saved.list');
  expect(saved.tasks).toMatchObject([{ title: 'The client berth calendar', ownEstimate: 40 }]);

  const next = await app.call(
    'runs.wait',
    await app.call('saved.start', { id: saved.id, client: 'harbourlight ' }),
  );
  expect(next).toMatchObject({
    status: 'scope_gate',
    owner: 'Ada Quill',
    pricing: { presentation: { clientDetails: 'Quay 4' } },
  });
  expect(next.scope.tasks).toMatchObject([{ module: 'Booking' }]);
  const runs = await app.call('runs.list');
  expect(clientsOf(runs)).toMatchObject([{ details: 'Quay 4', estimates: { length: 2 } }]);
  expect(runs.at(-1).deal).toMatchObject({
    stage: 'won',
    value: 480_000,
    margin: 0.4,
    owner: 'Ada Quill',
    expiry: expect.any(String),
  });
  expect((await app.call('revisions.list', { id }))[0].proposal.clientDetails).toBe('');
});

const row = (outcome, deal) => ({
  outcome,
  createdAt: '2027-01-05T09:00:00Z',
  deal: {
    currency: 'EUR',
    value: 100,
    margin: null,
    sent: null,
    expiry: null,
    delivery: null,
    changes: null,
    ...deal,
  },
});

test('totals keep currencies apart, and results leave change orders out', () => {
  const runs = [
    row('won', { margin: 0.4, delivery: { margin: 0.25 } }),
    row('won', { margin: 0.9, currency: 'USD' }),
    row('lost', { sent: '2027-04-01' }),
    row('lost', { changes: { number: 1 } }),
    row('sent', { value: 7 }),
  ];
  expect(totalsOf(runs)).toEqual([
    { currency: 'EUR', open: 7, won: 100, lost: 200 },
    { currency: 'USD', open: 0, won: 100, lost: 0 },
  ]);
  expect(resultsByQuarter(runs)).toMatchObject([
    { quarter: '2027-Q1', winRate: 1, quotedMargin: 0.4, actualMargin: 0.25 },
    { quarter: '2027-Q2', winRate: 0, actualMargin: null },
  ]);
});

test.each([
  ['sent', '2027-03-01', 'soon'],
  ['open', '2027-03-08', 'soon'],
  ['sent', '2027-03-09', null],
  ['sent', '2027-02-28', 'past'],
  ['won', '2027-03-01', null],
])('a quote that is %s and valid until %s expires: %s', (outcome, expiry, state) => {
  expect(expiryState(row(outcome, { expiry }), '2027-03-01')).toBe(state);
});
