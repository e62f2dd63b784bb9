import { isRightToLeft } from '../../domain/text/direction.ts';
import { dataUrl, PICTURE_WIDTHS } from '../../domain/text/pictures.ts';
import {
  textOf,
  TICK_BOX,
  type Block,
  type Chart,
  type Field,
  type Row,
  type Span,
  type Table,
} from '../document.ts';
import { markup, type Markup } from './markup.ts';

/** A table of up to this many rows moves to the next page whole. */
const SHORT_TABLE = 12;
const SHORT_CHART = 24;
/** It is drawn, as the fonts have no such character. */
const BOX = markup`<span class="tick"></span>`;

export function blockMarkup(block: Block): Markup {
  switch (block.kind) {
    case 'heading':
      return markup`<h${block.level}${direction(block.text)}>${block.text}</h${block.level}>`;
    case 'paragraph':
      return markup`<p class="${block.tone}"${direction(block.spans)}>${block.spans.map(span)}</p>`;
    case 'list':
      return markup`<ul>${block.items.map(
        ({ depth, number, spans }) =>
          markup`<li style="--depth:${depth}"${direction(spans)}${number !== null && markup` value="${number}"`}>${spans.map(span)}</li>`,
      )}</ul>`;
    case 'figures':
      return markup`<div class="figures">${block.fields.map(fieldMarkup)}</div>`;
    case 'signatures':
      return markup`<div class="signatures">${block.parties.map(
        (party) =>
          markup`<div>${fieldMarkup(party)}${block.blanks.map((blank) => markup`<div class="blank">${blank}</div>`)}</div>`,
      )}</div>`;
    case 'pagebreak':
      return markup`<div class="pagebreak"></div>`;
    case 'picture':
      return markup`<img class="picture" style="width:${PICTURE_WIDTHS[block.size]}%" alt="${block.description}" src="${dataUrl(block.picture)}">`;
    case 'table':
      return table(block);
    case 'chart':
      return chart(block);
  }
}

export function fieldMarkup({ label, value, details }: Field): Markup {
  return markup`<dl><dt class="label">${label}</dt><dd class="value"${direction(value)}>${value}</dd>${details.map((line) => markup`<dd${direction(line)}>${line}</dd>`)}</dl>`;
}

/** An attribute for the element that holds these words. */
export function direction(words: string | Span[]): Markup | false {
  return isRightToLeft(textOf(words)) && markup` data-rtl`;
}

function span({ text, bold, italic }: Span): Markup {
  const slanted = italic ? markup`<em>${text}</em>` : markup`${text}`;
  return bold ? markup`<strong>${slanted}</strong>` : slanted;
}

function table({ columns, rows, even }: Table): Markup {
  const align = (index: number): Markup | false => !!columns[index]?.figures && markup` class="figure"`;
  const first = ({ kind, cells: [title], note }: Row): Markup =>
    kind === 'group'
      ? markup`<h2>${title}</h2>`
      : markup`${title}${note?.trim() && markup`<small${direction(note)}>${note.trim()}</small>`}`;

  return markup`<table class="${rows.length <= SHORT_TABLE && 'short'}${even && ' even'}"${direction(columns.map(({ title }) => title).join(' '))}>
<thead><tr>${columns.map(({ title }, index) => markup`<th${align(index)}${direction(title)}>${title}</th>`)}</tr></thead>
<tbody>${rows.map(
    (row) =>
      markup`<tr class="${row.kind}">${row.cells.map((cell, index) => markup`<td${align(index)}${direction(cell)}>${index === 0 ? first(row) : cell === TICK_BOX ? BOX : cell}</td>`)}</tr>`,
  )}</tbody></table>`;
}

function chart({ titles: [label, when], ticks, bars }: Chart): Markup {
  const percent = (position: number): string => `${(position * 100).toFixed(2)}%`;
  const scale = ticks.map(({ label, at }) => markup`<span style="left:${percent(at)}">${label}</span>`);
  return markup`<table class="chart ${bars.length <= SHORT_CHART && 'short'}">
<thead><tr><th>${label}</th><th class="track">${scale}</th><th class="figure">${when}</th></tr></thead>
<tbody>${bars.map(
    ({ label, when, from, to }) =>
      markup`<tr><td${direction(label)}>${label}</td><td class="track">${ticks.map(({ at }) => markup`<i style="left:${percent(at)}"></i>`)}<b style="left:${percent(from)};width:${percent(to - from)}"></b></td><td class="figure">${when}</td></tr>`,
  )}</tbody></table>`;
}
