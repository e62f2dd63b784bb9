import type { ChainedCommands, Editor } from '@tiptap/core';
import {
  Bold,
  RefreshCw,
  Heading1,
  Heading2,
  Heading3,
  Image,
  Italic,
  List,
  ListOrdered,
  Table,
  TextQuote,
  type LucideIcon,
} from 'lucide-react';
import { BLOCK_PLACEHOLDERS, INLINE_PLACEHOLDERS } from '../../../graph/domain/proposal/placeholders.ts';
import type { Say } from '../../../graph/domain/text/say.ts';
import type { MenuChoice } from '../menu.tsx';
import { sectionIcon } from './chips.tsx';
import { insertBlocks } from './insert-blocks.ts';
import type { Props } from './props.ts';
import { toDocument } from './to-document.ts';

interface Format {
  icon: LucideIcon;
  keys: string;
  /** The node or mark that it makes. */
  is: [type: string, attributes?: object];
  toggle: (chain: ChainedCommands) => ChainedCommands;
}

const heading = (level: 1 | 2 | 3, icon: LucideIcon): Format => ({
  icon,
  keys: `Mod+Alt+${level}`,
  is: ['heading', { level }],
  toggle: (chain) => chain.toggleHeading({ level }),
});

export const FORMATS = {
  heading1: heading(1, Heading1),
  heading2: heading(2, Heading2),
  heading3: heading(3, Heading3),
  bold: { icon: Bold, keys: 'Mod+B', is: ['bold'], toggle: (chain) => chain.toggleBold() },
  italic: { icon: Italic, keys: 'Mod+I', is: ['italic'], toggle: (chain) => chain.toggleItalic() },
  bullets: {
    icon: List,
    keys: 'Mod+Shift+8',
    is: ['bulletList'],
    toggle: (chain) => chain.toggleBulletList(),
  },
  numbers: {
    icon: ListOrdered,
    keys: 'Mod+Shift+7',
    is: ['orderedList'],
    toggle: (chain) => chain.toggleOrderedList(),
  },
  quote: {
    icon: TextQuote,
    keys: 'Mod+Shift+B',
    is: ['blockquote'],
    toggle: (chain) => chain.toggleBlockquote(),
  },
} satisfies Record<string, Format>;

export const FORMAT_NAMES = Object.keys(FORMATS) as (keyof typeof FORMATS)[];

const EMPTY_TABLE = { text: '| | |\n|-|-|\n| | |\n| | |', pictures: {} };

/** Tiptap's own `focus` waits for the next frame, and a quick key would miss the text. */
export function inText(editor: Editor): ChainedCommands {
  editor.view.focus();
  return editor.chain().scrollIntoView();
}

export function formatChoices(editor: Editor, say: Say): MenuChoice[] {
  return FORMAT_NAMES.map((name) => ({
    group: say('richText.groups.format'),
    label: say(`richText.formats.${name}`),
    icon: FORMATS[name].icon,
    run: () => FORMATS[name].toggle(inText(editor)).run(),
  }));
}

export function insertChoices(
  editor: Editor,
  say: Say,
  { figures, sections = BLOCK_PLACEHOLDERS }: Pick<Props, 'figures' | 'sections'>,
  choosePicture: () => void,
): MenuChoice[] {
  const group = say('richText.groups.own');
  return [
    { group, label: say('richText.choosePicture'), icon: Image, run: choosePicture },
    {
      group,
      label: say('richText.table'),
      icon: Table,
      run: () => insertBlocks(editor, toDocument(EMPTY_TABLE).content),
    },
    ...INLINE_PLACEHOLDERS.map((name) => ({
      group: say('richText.groups.figures'),
      label: say(`proposal.placeholders.${name}`),
      icon: RefreshCw,
      shortcut: figures?.[name],
      run: () =>
        inText(editor)
          .command(({ tr }) => !!tr.replaceSelectionWith(editor.schema.node('figure', { name })))
          .run(),
    })),
    ...sections.map((name) => ({
      group: say('richText.groups.sections'),
      label: say(`proposal.placeholders.${name}`),
      icon: sectionIcon(name),
      run: () => insertBlocks(editor, [{ type: 'section', attrs: { name } }]),
    })),
  ];
}
