/** The blocks of Unicode that hold Hebrew, Arabic and the other scripts written from the right. */
const BLOCKS = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}`;
const RIGHT = new RegExp(`[${BLOCKS}]`, 'u');
/** From a letter that runs to the right, up to the last letter or digit before one that does not. */
const FROM_LEFT = new RegExp(
  String.raw`([\p{L}--[${BLOCKS}]](?:[^${BLOCKS}]*[[\p{L}\d]--[${BLOCKS}]])?)`,
  'v',
);
const FROM_RIGHT = new RegExp(String.raw`([${BLOCKS}](?:[[\P{L}][${BLOCKS}]]*[${BLOCKS}])?)`, 'v');

export const hasRightToLeft = (text: string): boolean => RIGHT.test(text);

/** Most of its words decide, and the first on a tie. So a sentence may begin with a name in another script. */
export function isRightToLeft(text: string): boolean {
  if (!hasRightToLeft(text)) return false;
  const words = (text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).map(hasRightToLeft);
  const lead = 2 * words.filter(Boolean).length - words.length;
  return lead > 0 || (lead === 0 && !!words[0]);
}

/** A text in pieces of one direction each. What is between them, such as a full stop, follows the paragraph. */
export function byDirection(text: string, inRightToLeft: boolean): { text: string; rightToLeft: boolean }[] {
  return text
    .split(inRightToLeft ? FROM_LEFT : FROM_RIGHT)
    .map((text, index) => ({ text, rightToLeft: inRightToLeft === (index % 2 === 0) }))
    .filter(({ text }) => text);
}
