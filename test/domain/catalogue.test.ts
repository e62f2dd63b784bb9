import { expect, test } from 'vitest';
import { FEATURES, featuresIn } from '../../graph/domain/text/catalogue.ts';

const names = (text: string) => featuresIn(text).map(({ name }) => name.en);

test.each([
  ['Inicio de sesión con Google', 'OAuth login', 'Social login (Google, Apple)'],
  ['Pasarela de pago', 'Stripe integration', 'Online payments'],
  ['que puedan recuperar la contraseña', 'they keep forgetting their passwords', 'Password reset'],
  ['Codigos de barras', 'Barcodes', 'Barcode and QR scanning'],
])('"%s" meets "%s"', (spanish, english, feature) => {
  expect(names(spanish)).toContain(feature);
  expect(names(english)).toContain(feature);
});

test('the longer alias takes the word', () => {
  expect(names('low stock')).toEqual(['Low-stock alerts']);
});

test('a particle counts only beside its verb', () => {
  expect(names('they log hours in the van')).toEqual(['Time tracking']);
});

test('small talk names nothing', () => {
  expect(names('Sorry I am late, the traffic was awful')).toEqual([]);
});

test.each(['en', 'es'] as const)('every feature has its own name in %s, and is found by it', (language) => {
  expect(new Set(FEATURES.map(({ name }) => name[language])).size).toBe(FEATURES.length);
  expect(FEATURES.filter((feature) => !featuresIn(feature.name[language]).includes(feature))).toEqual([]);
});

test('a small word of one language names no feature of the other', () => {
  expect(names('Tide table for the slipway')).not.toContain('Community forum');
  expect(names('Foro de socios')).toContain('Community forum');
});
