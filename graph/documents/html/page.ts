import { range } from 'd3-array';
import type { ClientDocument } from '../document.ts';
import { groupsOf, type Group } from '../paging.ts';
import { blockMarkup, direction, fieldMarkup } from './blocks.ts';
import { fontFaces } from './fonts.ts';
import { letterhead } from './letter.ts';
import { markup, type Markup } from './markup.ts';
import { stylesOf } from './styles.ts';

const LONG_TITLE = 56;

/** A page for the printer, which needs no script and loads nothing. */
export function toHtml(document: ClientDocument, fontsDir: string): string {
  // Chromium loads no font for a page's margins, so their words also stand unseen in the body.
  const margins = markup`<div class="margins">${document.footer} 0<strong>${document.mark}</strong></div>`;
  const body = markup`${margins}${(document.letterhead ? letterhead : cover)(document, brandOf(document))}<main>${groupsOf(document).map(groupMarkup)}</main>`;
  const styles: Markup = { source: fontFaces(fontsDir, body.source) + stylesOf(document) };
  return markup`<!doctype html>
<html lang="${document.locale}">
<head><meta charset="utf-8"><title>${document.title}</title><style>${styles}</style></head>
<body>${body}</body>
</html>`.source;
}

function groupMarkup({ blocks, kept }: Group): Markup {
  const content = markup`${blocks.map(blockMarkup)}`;
  return kept && blocks.length > 1 ? markup`<div class="kept">${content}</div>` : content;
}

function brandOf({ firm }: ClientDocument): Markup {
  return firm.logo
    ? markup`<img alt="${firm.name}" src="data:image/png;base64,${firm.logo.png}">`
    : markup`<div class="wordmark"${direction(firm.name)}>${firm.name}</div>`;
}

function cover({ mark, kind, title, client, parties, facts }: ClientDocument, brand: Markup): Markup {
  const rings = range(1, 15).map(
    (ring) => markup`<circle cx="150" cy="0" r="${6 + ring * 3 + ring ** 2 * 0.36}"/>`,
  );
  return markup`<div class="cover">
<header>${brand}${mark && markup`<div class="mark">${mark.replace(' · ', '\n')}</div>`}</header>
<div class="field">
  <svg viewBox="0 0 150 150" aria-hidden="true">${rings}</svg>
  <div class="kind">${kind}</div>
  <div class="title ${title.length > LONG_TITLE && 'long'}"${direction(title)}>${title}</div>
  <div class="client"${direction(client)}>${client}</div>
</div>
<footer>${parties.map(fieldMarkup)}<div class="facts">${facts.map(fieldMarkup)}</div></footer>
</div>`;
}
