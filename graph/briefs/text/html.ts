import Turndown from 'turndown';

const STRUCK = /text-decoration[^;]*line-through/;

const turndown = new Turndown({ headingStyle: 'atx', bulletListMarker: '-', codeBlockStyle: 'fenced' })
  .remove(['title', 'style', 'script', 'noscript', 'template'])
  .addRule('words', { filter: ['a', 'em', 'i'], replacement: (content) => content })
  .addRule('picture', { filter: 'img', replacement: () => '![]()' })
  .addRule('struck', {
    filter: (node) =>
      /^(?:S|DEL|STRIKE)$/.test(node.nodeName) || STRUCK.test(node.getAttribute('style') ?? ''),
    replacement: (content) => content.replace(/^.*\S.*$/gm, '~~$&~~'),
  })
  .addRule('cell', {
    filter: (node) => /^T[DH]$/.test(node.nodeName) && holdsData(node.closest('table')),
    replacement: (content) => ` ${oneLine(content)} |`,
  })
  .addRule('row', {
    filter: (node) => node.nodeName === 'TR' && holdsData(node.closest('table')),
    replacement: (content, row) =>
      `\n|${content}\n${row.closest('table')?.querySelector('tr') === row ? `|${' --- |'.repeat(row.children.length)}\n` : ''}`,
  });

// The result is read, never rendered, and a quote must match the client's words.
turndown.escape = (text) => text;

/** Headings, lists and tables keep Markdown's marks, because "Out of scope" governs the list under it. */
export function htmlToMarkdown(html: string): string {
  return turndown.turndown(html);
}

const dataTables = new WeakMap<Element, boolean>();

/** Mails and forms also use tables to lay out a page, and those cells are ordinary paragraphs. */
function holdsData(table: HTMLTableElement | null): boolean {
  if (!table) return false;
  if (!dataTables.has(table)) {
    const rows = Array.from(table.querySelectorAll('tr'));
    dataTables.set(
      table,
      !table.querySelector('table') && rows.filter((row) => row.children.length > 1).length > 1,
    );
  }
  return dataTables.get(table) === true;
}

function oneLine(cell: string): string {
  const lines = cell.split('\n').map((line) => line.trim().replace(/^(?:#+|-) +/, ''));
  return lines
    .filter(Boolean)
    .map((line, index, all) => (index === all.length - 1 || /[.,:;!?]\**$/.test(line) ? line : `${line};`))
    .join(' ')
    .replaceAll('|', '/');
}
