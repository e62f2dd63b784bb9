/** Six hex digits each, with no `#`. */
export interface Palette {
  brand: string;
  /** Legible on `brand`. */
  onBrand: string;
  /** The brand colour, darkened until it is legible on white. */
  accent: string;
  tint: string;
  ink: string;
  muted: string;
  rule: string;
  warning: string;
}

const INK = '1b1d21';

/** White has a contrast of 4.5 against a colour of this luminance. */
const DARK = 0.183;

export function paletteOf(colour: string): Palette {
  const brand = [...Buffer.from(colour.slice(1), 'hex')];
  let accent = brand;
  while (luminance(accent) > DARK) accent = accent.map((channel) => channel * 0.9);
  return {
    brand: hex(brand),
    onBrand: luminance(brand) > DARK ? INK : 'ffffff',
    accent: hex(accent),
    tint: hex(accent.map((channel) => 255 - (255 - channel) * 0.07)),
    ink: INK,
    muted: '62666d',
    rule: 'dfe1e4',
    warning: 'b3261e',
  };
}

function hex(channels: number[]): string {
  return Buffer.from(channels.map(Math.round)).toString('hex');
}

function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
