import { globSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import en from '../../resources/locales/en.json' with { type: 'json' };
import es from '../../resources/locales/es.json' with { type: 'json' };
import { localised, sayIn } from '../../graph/domain/text/say.ts';

const keys = Object.keys(en);

function argumentsOf(text: string): string[] {
  const names = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      // Type 0 is literal text, and the `#` of a plural has no value.
      ...(type !== 0 && value ? [value] : []),
      ...Object.values(options).flatMap((option) => names(option.value)),
    ]);
  return [...new Set(names(new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }).getAst()))].sort();
}

/** The keys that a string in the source can be. Each hole of a template is one part of a key. */
function keysOf(node): string[] {
  if (ts.isStringLiteralLike(node)) return node.text in en ? [node.text] : [];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(keysOf);
  if (!ts.isTemplateExpression(node) || !/^\w+\./.test(node.head.text)) return [];
  const parts = [node.head, ...node.templateSpans.map((span) => span.literal)];
  const pattern = new RegExp(`^${parts.map(({ text }) => text.replace(/\W/g, '\\$&')).join('[^.]+')}$`);
  return keys.filter((key) => pattern.test(key));
}

const nodes = globSync('{electron,graph,renderer}/**/*.{ts,tsx}').flatMap((file) => {
  const found = [];
  const visit = (node) => (found.push(node), void node.forEachChild(visit));
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return found;
});

describe('the locale files', () => {
  test('hold the same keys, with the same arguments', () => {
    const shapeOf = (texts) =>
      Object.fromEntries(Object.keys(texts).map((key) => [key, argumentsOf(texts[key])]));
    expect(shapeOf(es)).toEqual(shapeOf(en));
  });

  test('hold no text that the source never names', () => {
    const used = new Set(nodes.flatMap(keysOf));
    expect(keys.filter((key) => !used.has(key))).toEqual([]);
  });

  test('ask for no argument that the source does not give', () => {
    const missing = nodes.filter(ts.isCallExpression).flatMap(({ expression, arguments: [key, values] }) => {
      if (!key || !/^(say|sayIn|useSay|localised)$/.test((expression.expression ?? expression).text))
        return [];
      // What a variable or a spread holds cannot be read from the syntax.
      if (values && (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment)))
        return [];
      const given = values?.properties.map(({ name }) => name.text) ?? [];
      const lacking = keysOf(key).map((key) =>
        argumentsOf(en[key]).flatMap((name) => (given.includes(name) ? [] : `${key}: ${name}`)),
      );
      // A template such as `scope.${field}` fits more keys than its type allows.
      return ts.isTemplateExpression(key) && lacking.some((names) => names.length === 0)
        ? []
        : lacking.flat();
    });
    expect(missing).toEqual([]);
  });
});

test('a count takes its plural, and its region’s digits', () => {
  expect(sayIn('en')('finishGate.unsettled', { count: 1 })).toBe('1 red line to settle');
  expect(sayIn('en')('finishGate.unsettled', { count: 12_000 })).toBe('12,000 red lines to settle');
  expect(sayIn('es')('finishGate.unsettled', { count: 12_000 })).toBe('12.000 líneas en rojo por resolver');
  expect(sayIn('es', 'es-MX')('finishGate.unsettled', { count: 12_000 })).toMatch(/^12,000 líneas/);
});

test('a person’s words stay as they are, whatever marks they hold', () => {
  const name = "{name} <b>#</b> it's '{'";
  expect(localised('files.saved', { name })).toEqual({ en: `Saved ${name}`, es: `Se ha guardado ${name}` });
});

test('a value in both languages is taken in each', () => {
  const name = { en: 'one', es: 'uno' };
  expect(localised('files.saved', { name })).toEqual({ en: 'Saved one', es: 'Se ha guardado uno' });
});
