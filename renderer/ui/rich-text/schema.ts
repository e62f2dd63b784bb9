import { Node, type AnyExtension } from '@tiptap/core';
import { TableCell, TableHeader, TableKit } from '@tiptap/extension-table';
import { Blockquote } from '@tiptap/extension-blockquote';
import { Heading } from '@tiptap/extension-heading';
import { ListItem } from '@tiptap/extension-list';
import { StarterKit } from '@tiptap/starter-kit';
import { BLOCK_PLACEHOLDERS, INLINE_PLACEHOLDERS } from '../../../graph/domain/proposal/placeholders.ts';
import { dataUrl, pictureSchema } from '../../../graph/domain/text/pictures.ts';

/** A chip is taken from the clipboard only under a name that is known. */
function chip(name: string, tag: string, names: readonly string[], inline: boolean): Node {
  return Node.create({
    name,
    inline,
    group: inline ? 'inline' : 'block',
    atom: true,
    draggable: true,
    addAttributes: () => ({ name: { parseHTML: (element) => element.dataset[name], rendered: false } }),
    parseHTML: () => names.map((known) => ({ tag: `${tag}[data-${name}="${known}"]` })),
    renderHTML: ({ node }) => [tag, { [`data-${name}`]: node.attrs.name }],
  });
}

export const Figure = chip('figure', 'span', INLINE_PLACEHOLDERS, true);
export const Section = chip('section', 'div', BLOCK_PLACEHOLDERS, false);

/** It holds its own data, so undo and the clipboard bring it back whole. No other image is read from HTML. */
export const Picture = Node.create({
  name: 'picture',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => {
    const unparsed = { parseHTML: (): null => null };
    return { id: unparsed, picture: unparsed, description: unparsed, size: unparsed };
  },
  parseHTML: () => [
    {
      tag: 'img[data-picture]',
      getAttrs(element) {
        const { src, alt: description, width, height, dataset } = element as HTMLImageElement;
        const [, type, data] = /^data:image\/(\w+);base64,(.*)/.exec(src) ?? [];
        const { data: picture } = pictureSchema.safeParse({ type, data, width, height });
        const [, id, size] = /^(\w+) (small|medium|full)$/.exec(dataset.picture ?? '') ?? [];
        return !!picture && !!id && { id, picture, description, size };
      },
    },
  ],
  renderHTML({ node }) {
    const { id, picture, description, size } = node.attrs;
    const { width, height } = picture;
    return [
      'img',
      { src: dataUrl(picture), alt: description, width, height, 'data-picture': `${id} ${size}` },
    ];
  },
});

const CellText = Node.create({
  name: 'cellText',
  content: 'inline*',
  marks: '',
  parseHTML: () => [{ tag: 'p', context: 'tableCell/|tableHeader/', priority: 60 }],
  renderHTML: () => ['p', 0],
});

/** With the chips and pictures, this is what a document can print and no more, so nothing typed is lost in print. */
export const TEXT: AnyExtension[] = [
  StarterKit.configure({
    blockquote: false,
    code: false,
    codeBlock: false,
    heading: false,
    horizontalRule: false,
    link: false,
    listItem: false,
    strike: false,
    underline: false,
  }),
  Heading.extend({
    marks: '',
    parseHTML: () =>
      [1, 2, 3, 4, 5, 6].map((depth) => ({ tag: `h${depth}`, attrs: { level: Math.min(depth, 3) } })),
  }).configure({ levels: [1, 2, 3] }),
  Blockquote.extend({ content: 'paragraph+' }),
  ListItem.extend({ content: 'paragraph+ (bulletList | orderedList)*' }),
  TableKit.configure({ tableCell: false, tableHeader: false }),
  TableCell.extend({ content: 'cellText+' }),
  TableHeader.extend({ content: 'cellText+' }),
  CellText,
];
