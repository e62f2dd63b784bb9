import type { Letterhead } from '../../../graph/domain/settings/firm.ts';
import { drawImage } from '../../ui/draw-image.ts';

/** In pixels: the cover's box at about 450 to the inch. */
const BOX = { width: 1060, height: 284 };

export async function logoFrom(file: File): Promise<Letterhead['logo']> {
  const canvas = await drawImage(file, ({ width, height }) =>
    Math.min(BOX.width / width, BOX.height / height),
  );
  return {
    png: canvas.toDataURL('image/png').replace(/^.*?,/, ''),
    width: canvas.width,
    height: canvas.height,
  };
}
