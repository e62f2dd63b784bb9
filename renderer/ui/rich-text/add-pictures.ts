import type { Editor, JSONContent } from '@tiptap/core';
import { PICTURE_SIZES, PICTURE_WIDTHS, type Picture } from '../../../graph/domain/text/pictures.ts';
import { localised } from '../../../graph/domain/text/say.ts';
import { UserError } from '../../../graph/domain/errors.ts';
import { reportError } from '../../stores/notices.ts';
import { drawImage } from '../draw-image.ts';
import { insertBlocks } from './insert-blocks.ts';

/** In pixels: the width of the text at about 250 to the inch. */
const LONGEST_SIDE = 1600;
const JPEG_QUALITY = 0.86;
/** A PNG keeps a screenshot's letters sharp, which is worth this many times a JPEG's size. */
const PNG_ALLOWANCE = 1.5;

/** With fewer pixels than this to each percent of the text's width, a picture prints blurred. */
const PIXELS_PER_PERCENT = 8;

/** Puts them at the caret. A file that is no picture is named, and holds up no other. */
export async function addPictures(editor: Editor, files: File[]): Promise<void> {
  const nodes: JSONContent[] = [];
  for (const file of files) {
    await nodeOf(file).then(
      (node) => nodes.push(node),
      () => reportError(new UserError(localised('proposal.badLogo', { name: file.name }))),
    );
  }
  if (nodes.length > 0 && !editor.isDestroyed) insertBlocks(editor, nodes);
}

async function nodeOf(file: File): Promise<JSONContent> {
  const picture = await pictureFrom(file);
  const size = PICTURE_SIZES.findLast((size) => PICTURE_WIDTHS[size] * PIXELS_PER_PERCENT <= picture.width);
  return {
    type: 'picture',
    attrs: { id: await idOf(picture), picture, description: '', size: size ?? 'small' },
  };
}

async function pictureFrom(file: File): Promise<Picture> {
  const largest = file.type === 'image/svg+xml' ? Infinity : 1;
  const canvas = await drawImage(file, ({ width, height }) =>
    Math.min(largest, LONGEST_SIDE / Math.max(width, height)),
  );
  const { width, height } = canvas;
  // A JPEG would make what is transparent black.
  Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
    globalCompositeOperation: 'destination-over',
    fillStyle: '#fff',
  }).fillRect(0, 0, width, height);
  const [png, jpeg] = await Promise.all([encoded(canvas, 'png'), encoded(canvas, 'jpeg')]);
  return png.length <= jpeg.length * PNG_ALLOWANCE
    ? { type: 'png', data: png, width, height }
    : { type: 'jpeg', data: jpeg, width, height };
}

async function encoded(canvas: HTMLCanvasElement, type: Picture['type']): Promise<string> {
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, `image/${type}`, JPEG_QUALITY));
  return (await (blob as Blob).bytes()).toBase64();
}

/** In letters alone, so that no check takes a part of it for a figure. */
async function idOf({ data }: Picture): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(data)), 0, 20);
  return String.fromCharCode(...hash.map((byte) => 97 + (byte % 26)));
}
