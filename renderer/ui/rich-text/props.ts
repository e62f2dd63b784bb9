import type { ReactNode, Ref } from 'react';
import type { BlockPlaceholder, InlinePlaceholder } from '../../../graph/domain/proposal/placeholders.ts';
import type { Pictures, RichText } from '../../../graph/domain/text/pictures.ts';

export type Figures = Partial<Record<InlinePlaceholder, string>>;

export interface EditorHandle {
  /** Takes the focus, and selects these words if the text has them. */
  show(words: string): void;
}

export interface Props extends RichText {
  label: string;
  /** Of the text. */
  lang?: string;
  /** Never called by opening. `pictures` are those of this text, and the same object until one comes or goes. */
  onChange: (text: string, pictures: Pictures) => void;
  /** The present values. A chip without one shows its name. */
  figures?: Figures;
  /** The sections that can be inserted. Without it, all. */
  sections?: readonly BlockPlaceholder[];
  /** The sections that have nothing to print at present. */
  empty?: BlockPlaceholder[];
  /** Words to underline as doubtful. */
  marked?: string[];
  /** For the end of the toolbar. */
  actions?: ReactNode;
  /** Gets the heading above the caret. */
  onSection?: (heading: string) => void;
  ref?: Ref<EditorHandle>;
}
