import { z } from 'zod';

export const pictureSchema = z.object({
  type: z.enum(['png', 'jpeg']),
  data: z.base64(),
  /** In pixels. */
  width: z.int().positive(),
  height: z.int().positive(),
});
export type Picture = z.infer<typeof pictureSchema>;

/** By a hash of their content. They lie beside the text that names them, so that a keystroke saves none. */
export const picturesSchema = z.record(z.string(), pictureSchema);
export type Pictures = z.infer<typeof picturesSchema>;

/** In percent of the text's width. */
export const PICTURE_WIDTHS = { small: 30, medium: 60, full: 100 };
export type PictureSize = keyof typeof PICTURE_WIDTHS;
export const PICTURE_SIZES = Object.keys(PICTURE_WIDTHS) as PictureSize[];

/** Markdown, in which a picture is a paragraph such as `![Our team](picture:id "medium")`. */
export interface RichText {
  text: string;
  pictures: Pictures;
}

/** Those that the text shows. */
export function picturesIn(text: string, pictures: Pictures = {}): Pictures {
  return Object.fromEntries(Object.entries(pictures).filter(([id]) => text.includes(`](picture:${id}`)));
}

export function bytesOf(pictures: Pictures = {}): number {
  return Object.values(pictures).reduce((bytes, { data }) => bytes + data.length * 0.75, 0);
}

export function samePictures(some: Pictures, others: Pictures): boolean {
  return Object.keys(some).sort().join() === Object.keys(others).sort().join();
}

export function withoutPictures(text: string, except: Pictures = {}): string {
  return text.replace(/^!\[.*\]\(picture:([^\s)]*).*\)$\n*/gm, (whole, id: string) =>
    id in except ? whole : '',
  );
}

export function dataUrl({ type, data }: Picture): string {
  return `data:image/${type};base64,${data}`;
}
