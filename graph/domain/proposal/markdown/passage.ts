import type { Picture, PictureSize } from '../../text/pictures.ts';
import type { BlockPlaceholder, InlinePlaceholder } from '../placeholders.ts';

// All that a proposal's Markdown can mean. The editor shows this and the documents print it, so the two agree.

export interface Style {
  bold?: boolean;
  italic?: boolean;
}

/** Words, or a figure that follows the estimate. */
export type Inline = Style & ({ text: string } | { figure: InlinePlaceholder });

export interface Item {
  depth: number;
  /** Null for a bullet. */
  number: number | null;
  content: Inline[];
}

export interface PlacedPicture {
  kind: 'picture';
  id: string;
  picture: Picture;
  description: string;
  size: PictureSize;
}

/** A heading and a table's cell print without bold or italics. */
export type Passage =
  | { kind: 'heading'; level: 1 | 2 | 3; content: Inline[] }
  | { kind: 'paragraph'; quote: boolean; content: Inline[] }
  | { kind: 'list'; items: Item[] }
  /** The first row holds the titles. `figures` says of each column whether it is aligned to the right. */
  | { kind: 'table'; figures: boolean[]; rows: Inline[][][] }
  | PlacedPicture;

export interface Section {
  kind: 'section';
  name: BlockPlaceholder;
}
