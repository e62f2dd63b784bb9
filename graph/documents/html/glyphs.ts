import { stringsOf } from '../../domain/text/strings.ts';
import { TICK_BOX, type ClientDocument } from '../document.ts';
import { fontFaces, SANS } from './fonts.ts';
import { markup, type Markup } from './markup.ts';

// The printer takes any font of this computer that has a character. Only a trial print can tell where none does.

/** The shipped fonts have all the others. */
const UNCOMMON = /[^\s!-\u00ff–—‘’“”•…€−]/gu;
const DIVIDER = '|';

/** Those that the shipped fonts may lack. */
export function uncommonCharacters({ firm, ...printed }: ClientDocument): string[] {
  const texts = stringsOf([firm.name, printed]).filter(({ text }) => text !== TICK_BOX);
  return [...new Set(texts.flatMap(({ text }) => text.match(UNCOMMON) ?? []))];
}

export function trialPage(characters: string[], fontsDir: string): string {
  const styles: Markup = {
    source: `${fontFaces(fontsDir, characters.join(''))} body { font: 6pt ${SANS}; }`,
  };
  const lines = characters.map((character) => markup`<div>${DIVIDER}</div><div>${character}</div>`);
  return markup`<!doctype html><meta charset="utf-8"><style>${styles}</style>${lines}`.source;
}

/** For each character of a printed trial page, whether it is a box: a glyph of our own font that stands for nothing. */
export async function boxesIn(pdf: Uint8Array): Promise<boolean[]> {
  const { getDocumentProxy, getResolvedPDFJS } = await import('unpdf');
  const [document, { OPS }] = await Promise.all([getDocumentProxy(new Uint8Array(pdf)), getResolvedPDFJS()]);
  const boxes: boolean[] = [];
  let [font, ours] = ['', ''];
  for (let number = 1; number <= document.numPages; number++) {
    const { fnArray, argsArray } = await (await document.getPage(number)).getOperatorList();
    fnArray.forEach((operator, index) => {
      if (operator === OPS.setFont) font = argsArray[index][0];
      ours ||= font;
      if (operator !== OPS.showText) return;
      for (const { unicode } of argsArray[index][0]) {
        if (unicode === DIVIDER) boxes.push(false);
        else if (unicode === '\0' && font === ours) boxes[boxes.length - 1] = true;
      }
    });
  }
  await document.loadingTask.destroy();
  return boxes;
}
