/** A copy without the control characters that pasted text may carry, and that Word and Excel refuse to open. */
export function printable<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (_, value: unknown) =>
    typeof value === 'string'
      ? value
          .toWellFormed()
          .replace(/\r\n?|[\v\f]/g, '\n')
          .replace(/(?![\n\t])[\p{Cc}\ufffe\uffff]/gu, '')
      : value,
  );
}
