import type { Inline, Passage } from '../domain/proposal/markdown/passage.ts';
import type { InlinePlaceholder } from '../domain/proposal/placeholders.ts';
import type { Block, Span } from './document.ts';

/** Values go in after the Markdown has been read, so they stay text. */
export function filled(passage: Passage, values: Record<InlinePlaceholder, string>): Block {
  const textOf = (inline: Inline): string => ('figure' in inline ? values[inline.figure] : inline.text);
  const plain = (content: Inline[]): string => content.map(textOf).join('');
  const spansOf = (content: Inline[]): Span[] => {
    const spans: Span[] = [];
    content.forEach((inline, index) => {
      const last = spans.at(-1);
      // A figure is of a piece with the words on either side of it.
      if (last && ('figure' in inline || 'figure' in (content[index - 1] ?? {}))) last.text += textOf(inline);
      else spans.push({ text: textOf(inline), bold: inline.bold, italic: inline.italic });
    });
    return spans;
  };

  switch (passage.kind) {
    case 'heading':
      return { kind: 'heading', level: passage.level, text: plain(passage.content) };
    case 'paragraph':
      return {
        kind: 'paragraph',
        spans: spansOf(passage.content),
        tone: passage.quote ? 'quote' : undefined,
      };
    case 'list':
      return {
        kind: 'list',
        items: passage.items.map(({ content, ...item }) => ({ ...item, spans: spansOf(content) })),
      };
    case 'table': {
      const [titles = [], ...rows] = passage.rows.map((cells) => cells.map(plain));
      return {
        kind: 'table',
        columns: titles.map((title, index) => ({ title, figures: !!passage.figures[index] })),
        rows: rows.map((cells) => ({ kind: 'item', cells })),
      };
    }
    case 'picture':
      return passage;
  }
}
