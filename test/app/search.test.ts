import { expect, test } from 'vitest';
import { openPlainApp, tempFile, toScopeGate } from '../support/app.ts';
import { update } from '../support/edits.ts';

test('estimates are found by their name, client and lines, as those stand now', async () => {
  const app = openPlainApp();
  const list = (name, rows) =>
    toScopeGate(app, { path: tempFile(`${name}.csv`, `Task,Description\n${rows}`) });
  const cafe = await list('Café Bermúdez', 'Carta,\nReservas,Con señal del 100%\n');
  const marina = await list('Marina', 'Berth calendar,\nCafe till,\n');
  await app.call('runs.save', { id: marina.id, client: 'Port Ellen' });
  const found = async (query) =>
    (await app.call('runs.search', { query })).map(({ name, line }) => [name, line]);

  expect(await found('CAFE')).toEqual([
    ['Café Bermúdez', null],
    ['Marina', 'Cafe till'],
  ]);
  expect(await found('ellen calend')).toEqual([['Marina', 'Berth calendar']]);
  expect(await found('senal 100%')).toEqual([['Café Bermúdez', 'Reservas']]);
  expect(await found("' OR 1 _")).toEqual([]);
  expect(await found(' ')).toHaveLength(2);

  await app.call('runs.save', {
    id: marina.id,
    edits: [update(marina.scope.tasks.slice(0, 1), { title: 'Tides' })],
  });
  await app.call('runs.delete', cafe);
  expect([await found('berth'), await found('tides'), await found('carta')]).toEqual([
    [],
    [['Marina', 'Tides']],
    [],
  ]);
});
