import type { JsonSchema } from './language-model.ts';

/** llama.cpp refuses a grammar that repeats anything this often. The reply is still checked against the bound. */
const MAX_REPETITIONS = 2000;
const MAX_LISTED_INTEGERS = 500;

/** Rewrites a JSON Schema in the part of the language from which llama.cpp makes a grammar. */
export function grammarSchema(schema: JsonSchema): JsonSchema {
  const { anyOf, oneOf = anyOf, properties, items, maxLength, maxItems, ...rest } = schema;
  const bound = (limit = Infinity): number | undefined => (limit < MAX_REPETITIONS ? limit : undefined);
  const inner = (part: unknown): JsonSchema => grammarSchema(part as JsonSchema);
  return (
    listedIntegers(schema) ?? {
      ...rest,
      maxLength: bound(maxLength),
      maxItems: bound(maxItems),
      oneOf: oneOf?.map(inner),
      items: items && inner(items),
      properties:
        properties &&
        Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, inner(part)])),
    }
  );
}

/** The laptop's grammar knows no range, but it knows a list. */
function listedIntegers({ type, minimum = -Infinity, maximum = Infinity }: JsonSchema): JsonSchema | null {
  const length = maximum - minimum + 1;
  if (type !== 'integer' || length > MAX_LISTED_INTEGERS) return null;
  return { enum: Array.from({ length }, (_, index) => minimum + index) };
}
