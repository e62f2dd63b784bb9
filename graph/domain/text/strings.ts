/** The names of the fields that lead to a value, the outermost first. */
export type Path = readonly string[];

/** A copy of a record of plain data, with every string in it passed through `change`. */
export function mapStrings<T>(value: T, change: (text: string, path: Path) => unknown, path: Path = []): T {
  if (typeof value === 'string') return change(value, path) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, path)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([name, field]) => [
    name,
    mapStrings(field, change, [...path, name]),
  ]);
  return Object.fromEntries(fields);
}

export function stringsOf(record: unknown): { text: string; path: Path }[] {
  const strings: { text: string; path: Path }[] = [];
  mapStrings(record, (text, path) => strings.push({ text, path }));
  return strings;
}
