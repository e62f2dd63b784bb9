import { afterAll, describe, expect, test } from 'vitest';
import { SentenceEmbedder } from '../../graph/engines/embedder/index.ts';
import { loadNetworks } from '../../graph/scoping/prose/weights.ts';
import { modelIsMissing, nodeHost } from '../support/host.ts';
import { draft, portsWith, statedIn } from '../support/scoping.ts';

const embedder = new SentenceEmbedder(nodeHost.embeddingModelDir);
afterAll(() => embedder.close());

test.each([
  ['en', 'verifies', 'F', 'verify'],
  ['en', 'scanned', 'E', 'scan'],
  ['en', 'stored', 'E', 'store'],
  ['en', 'sent', 'E', 'send'],
  ['es', 'muestre', 'J', 'mostrar'],
  ['es', 'elijan', 'J', 'elegir'],
  ['es', 'busquen', 'J', 'buscar'],
  ['es', 'haga', 'J', 'hacer'],
  ['es', 'envíe', 'J', 'enviar'],
  ['es', 'retransmitirá', 'F', 'retransmitir'],
  ['es', 'geolocalice', 'J', null],
  ['es', 'taladre', 'J', 'taladrar'],
] as const)('the infinitive in %s of "%s"', async (language, form, wordClass, expected) => {
  const { infinitive } = await loadNetworks();
  expect(infinitive[language](form, wordClass)).toBe(expected);
});

describe.skipIf(modelIsMissing)('a title reads as a line of a quote', () => {
  const scopeOf = (...lines: string[]) => draft(lines.join('\n'), { ports: portsWith({ embedder }) });

  test.each([
    ['Queremos que el sistema muestre los amarres libres.', 'Mostrar los amarres libres'],
    ['Necesito que los patrones suban el seguro del barco.', 'Subir el seguro del barco'],
    [
      'We need the system to turn the raw soundings into depth charts.',
      'Turn the raw soundings into depth charts',
    ],
    ['Boat owners should be able to reserve a mooring on the website.', 'Reserve a mooring on the website'],
  ])('"%s"', async (text, title) => {
    expect(statedIn(await scopeOf(text))).toEqual([title]);
  });

  test('what is withdrawn is named without the words that withdraw it', async () => {
    const scope = await scopeOf('We need gift cards. We do not need the occupancy report any more.');
    expect(scope.excluded.map(({ title }) => title)).toEqual(['Occupancy report']);
  });

  test('an addendum withdraws an item by its place in a section', async () => {
    const scope = await scopeOf(
      '## 2.4 Requirements',
      '- Gift cards',
      '- Tide tables',
      '## Addendum',
      'The second bullet of Section 2.4 is withdrawn.',
    );
    expect([statedIn(scope), scope.excluded.map(({ title }) => title)]).toEqual([
      ['Gift cards'],
      ['Tide tables'],
    ]);
  });

  test('noises, greetings and talk of the project itself are in neither the scope nor the tray', async () => {
    const scope = await scopeOf(
      'Bo: Morning. Which features matter most?',
      'Ana: Mm hmm.',
      'Bo: Shall we begin?',
      'Ana: We need gift cards. Those are the main requirements for the new system.',
    );
    expect([statedIn(scope), scope.suggestions]).toEqual([['Gift cards'], []]);
  });
});
