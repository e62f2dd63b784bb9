import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const FACES = [
  ['Inter', 400, 'normal'],
  ['Inter', 400, 'italic'],
  ['Inter', 600, 'normal'],
  ['Newsreader', 400, 'normal'],
  ['Newsreader', 400, 'italic'],
  ['Newsreader', 600, 'normal'],
] as const;

const BEYOND_LATIN = /[\u0100-\u1fff\u20a0-\u20ab\u20ad-\u20c0]/;

/** The fonts as data, since the page may load nothing. Other scripts take a system font, which is embedded too. */
export function fontFaces(fontsDir: string, text: string): string {
  const subsets = BEYOND_LATIN.test(text) ? ['latin-ext', 'latin'] : ['latin'];
  return subsets
    .flatMap((subset) =>
      FACES.map(([family, weight, style]) => {
        const data = readFileSync(
          join(fontsDir, `${family.toLowerCase()}-${subset}-${weight}-${style}.woff2`),
          'base64',
        );
        return `@font-face { font-family: "${family} ${subset}"; font-weight: ${weight}; font-style: ${style}; src: url(data:font/woff2;base64,${data}); }`;
      }),
    )
    .join('\n');
}

export const SANS = '"Inter latin", "Inter latin-ext", sans-serif';
export const SERIF = '"Newsreader latin", "Newsreader latin-ext", serif';
