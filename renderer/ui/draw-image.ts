interface Size {
  width: number;
  height: number;
}

/** Draws any image that the window can read. A document then holds pixels, and never a script, a link or a place. */
export async function drawImage(file: Blob, scaleFor: (size: Size) => number): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = scaleFor(image);
  const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
    imageSmoothingQuality: 'high',
  });
  context.drawImage(image, 0, 0, size.width, size.height);
  return canvas;
}
