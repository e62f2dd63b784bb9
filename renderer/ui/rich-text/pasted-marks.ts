import { Extension } from '@tiptap/core';
import { UserError } from '../../../graph/domain/errors.ts';
import { localised } from '../../../graph/domain/text/say.ts';
import { reportError } from '../../stores/notices.ts';

/** A document has neither links nor struck-out text. Dropping only the mark would lose an address, or revive a clause. */
export const PastedMarks = Extension.create({
  name: 'pastedMarks',
  transformPastedHTML(html) {
    const { documentElement: page } = new DOMParser().parseFromString(html, 'text/html');
    const struck = page.querySelectorAll('s, del, strike, [style*="line-through"]');
    const links = page.querySelectorAll('a:is([href^="http" i], [href^="mailto:" i], [href^="tel:" i])');
    if (struck.length + links.length === 0) return html;
    for (const link of links) {
      const address = link.getAttribute('href')?.replace(/^(mailto|tel):/i, '') ?? '';
      const words = link.textContent.trim();
      if (words && !words.includes(address.replace(/^https?:\/\/|\/$/gi, ''))) link.after(` (${address})`);
    }
    for (const element of struck) element.remove();
    if (struck.length > 0) reportError(new UserError(localised('richText.struckLeftOut')));
    return page.outerHTML;
  },
});
