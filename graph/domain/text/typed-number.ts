export type DecimalMark = 'point' | 'comma';

/** "1,200" is 1.2 in Madrid and 1200 in London. */
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const SPACED_THOUSANDS = /(?<=\d)[\s'’](?=\d{3}\b)/g;
const WRITTEN_WITH: Record<DecimalMark, RegExp> = {
  point: /^(?=\.?\d)(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/,
  comma: /^(?=,?\d)(\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d*))?$/,
};

export function readsTwoWays(typed: string): boolean {
  return TWO_WAYS.test(typed);
}

/** In a field that holds nothing as large as 8,875, such as a tax rate, "8.875" and "8,875" can only be decimals. */
export function parseUpTo(typed: string, most: number): number | undefined {
  const text = typed.trim();
  const isDecimal = readsTwoWays(text) && Number(text.replace(/\D/, '')) > most;
  return parseTypedNumber(isDecimal ? text.replace(',', '.') : text, isDecimal ? 'point' : undefined);
}

/** The decimal mark that a number proves, as `2,5` and `1.200.000` both prove the comma. */
export function markOf(typed: string): DecimalMark | undefined {
  const text = typed.replace(SPACED_THOUSANDS, '');
  const [point, comma] = [WRITTEN_WITH.point.test(text), WRITTEN_WITH.comma.test(text)];
  return point === comma ? undefined : point ? 'point' : 'comma';
}

/**
 * A number as a person types it, with either decimal mark. `usual` settles one that reads two ways.
 * Undefined when it is no number, or is left in doubt.
 */
export function parseTypedNumber(typed: string, usual?: DecimalMark): number | undefined {
  const text = typed.replace(SPACED_THOUSANDS, '').trim();
  const mark = readsTwoWays(text) ? usual : (markOf(text) ?? 'point');
  const [, whole, fraction = ''] = (mark && WRITTEN_WITH[mark].exec(text)) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/\D/g, '')}.${fraction}`);
}
