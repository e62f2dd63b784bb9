/** A number, or a copy of a record, with each number rounded for printing. */
export function twoDecimals<T>(value: T): T {
  return JSON.parse(
    JSON.stringify(value, (_, field) => (typeof field === 'number' ? Number(field.toFixed(2)) : field)),
  );
}
