import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { PICTURE_SIZES, type Pictures } from '../../text/pictures.ts';
import { blockOn, isInline, PLACEHOLDER } from '../placeholders.ts';
import type { Inline, Item, Passage, PlacedPicture, Section, Style } from './passage.ts';

/** A proposal's text. A section's placeholder counts on any line of its own, whatever stands around it. */
export function readText(markdown: string, pictures: Pictures): (Passage | Section)[] {
  const parts: (Passage | Section)[] = [];
  const lines: string[] = [];
  const endProse = (): unknown => parts.push(...readPassages(lines.splice(0).join('\n'), pictures));
  for (const line of markdown.split('\n')) {
    const name = blockOn(line);
    if (name) {
      endProse();
      parts.push({ kind: 'section', name });
    } else lines.push(line);
  }
  endProse();
  return parts;
}

/** HTML, links and any image that is not among `pictures` come out as the text that was typed. */
export function readPassages(markdown: string, pictures: Pictures = {}): Passage[] {
  return passagesOf(Lexer.lex(markdown, { gfm: true, breaks: true }), pictures);
}

function passagesOf(tokens: Token[], pictures: Pictures): Passage[] {
  return (tokens as MarkedToken[]).flatMap((token): Passage[] => {
    switch (token.type) {
      case 'space':
      case 'hr':
        return [];
      case 'heading': {
        const level = Math.min(token.depth, 3) as 1 | 2 | 3;
        return [{ kind: 'heading', level, content: inlinesOf(token.tokens) }];
      }
      case 'list':
        return [{ kind: 'list', items: itemsOf(token, 0) }];
      case 'blockquote':
        return passagesOf(token.tokens, pictures).map((passage) =>
          passage.kind === 'paragraph' ? { ...passage, quote: true } : passage,
        );
      case 'table':
        return [
          {
            kind: 'table',
            figures: token.header.map(({ align }) => align === 'right'),
            rows: [token.header, ...token.rows].map((cells) => cells.map(({ tokens }) => inlinesOf(tokens))),
          },
        ];
      default:
        return [
          pictureOf(token, pictures) ?? { kind: 'paragraph', quote: false, content: inlinesOf([token]) },
        ];
    }
  });
}

function pictureOf(token: MarkedToken, pictures: Pictures): PlacedPicture | undefined {
  const [image, ...rest] = token.type === 'paragraph' ? (token.tokens as MarkedToken[]) : [];
  if (image?.type !== 'image' || rest.length > 0) return undefined;
  const [id, picture] = Object.entries(pictures).find(([id]) => image.href === `picture:${id}`) ?? [];
  if (!id || !picture) return undefined;
  const description = inlinesOf(image.tokens)
    .map((inline) => ('text' in inline ? inline.text : ''))
    .join('');
  const size = PICTURE_SIZES.find((known) => known === image.title) ?? 'full';
  return { kind: 'picture', id, picture, description, size };
}

function itemsOf(list: Tokens.List, depth: number): Item[] {
  return list.items.flatMap(({ tokens }, index) => {
    const own = tokens.filter(({ type }) => type !== 'list' && type !== 'space');
    const content = own.flatMap((token, at) => [
      ...(at > 0 && own[at - 1]?.type !== 'checkbox' ? [{ text: '\n' }] : []),
      ...inlinesOf([token]),
    ]);
    const nested = (tokens as MarkedToken[]).flatMap((token) =>
      token.type === 'list' ? itemsOf(token, depth + 1) : [],
    );
    return [{ depth, number: list.start === '' ? null : list.start + index, content }, ...nested];
  });
}

function inlinesOf(tokens: Token[], style: Style = {}): Inline[] {
  return (tokens as MarkedToken[]).flatMap((token): Inline[] => {
    switch (token.type) {
      case 'strong':
        return inlinesOf(token.tokens, { ...style, bold: true });
      case 'em':
        return inlinesOf(token.tokens, { ...style, italic: true });
      case 'paragraph':
      case 'text':
        return token.tokens ? inlinesOf(token.tokens, style) : withFigures(token.text, style);
      case 'link':
        return token.raw.startsWith('[')
          ? [...inlinesOf(token.tokens, style), { ...style, text: ` (${token.href})` }]
          : withFigures(token.text, style);
      case 'br':
        return [{ text: '\n' }];
      case 'escape':
      case 'code':
      case 'codespan':
        return withFigures(token.text, style);
      default:
        return withFigures(token.raw.replace(/\n+$/, ''), style);
    }
  });
}

function withFigures(text: string, style: Style): Inline[] {
  const inlines: Inline[] = [];
  let done = 0;
  for (const { 0: whole, 1: figure = '', index } of text.matchAll(PLACEHOLDER)) {
    if (!isInline(figure)) continue;
    inlines.push({ ...style, text: text.slice(done, index) }, { ...style, figure });
    done = index + whole.length;
  }
  return [...inlines, { ...style, text: text.slice(done) }];
}
