import { ImageRun, Paragraph } from 'docx';
import type { PlacedPicture } from '../../domain/proposal/markdown/passage.ts';
import { PICTURE_WIDTHS } from '../../domain/text/pictures.ts';
import type { Layout } from './parts.ts';

const TWIPS_PER_PIXEL = 15;
/** In pixels: 180 mm, as in the PDF. */
const MAX_HEIGHT = 680;

export function pictureParagraph(
  { id, picture, description, size }: PlacedPicture,
  layout: Layout,
  keepNext?: true,
): Paragraph {
  const { type, data, width, height } = picture;
  const scale = Math.min(
    ((layout.width / TWIPS_PER_PIXEL) * PICTURE_WIDTHS[size]) / 100 / width,
    MAX_HEIGHT / height,
  );
  const image = new ImageRun({
    type: type === 'png' ? 'png' : 'jpg',
    data: Buffer.from(data, 'base64'),
    transformation: { width: width * scale, height: height * scale },
    altText: { name: id, description },
  });
  return new Paragraph({
    children: [image],
    keepNext,
    spacing: { before: 160, after: 240, line: 240, lineRule: 'auto' },
  });
}
