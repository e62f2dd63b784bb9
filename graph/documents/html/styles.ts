import type { ClientDocument } from '../document.ts';
import { paletteOf } from '../palette.ts';
import { SANS, SERIF } from './fonts.ts';
import { LETTER } from './letter.ts';
import { cssString } from './markup.ts';

export function stylesOf({ paper, firm, mark, footer, form, letterhead }: ClientDocument): string {
  const palette = paletteOf(firm.colour);
  const margin = `font: 7.5pt ${SANS}; color: #${palette.muted};`;
  return `
:root { ${Object.entries(palette)
    .map(([name, hex]) => `--${name}: #${hex};`)
    .join(' ')} }
@page {
  size: ${paper};
  margin: 24mm 22mm 24mm;
  @top-left { content: ${cssString(mark)}; ${margin} font-weight: 600; color: #${palette.warning}; }
  @bottom-left { content: ${cssString(footer)}; ${margin} }
  @bottom-right { content: counter(page) " / " counter(pages); ${margin} white-space: nowrap; }
}
.cover { height: ${paper === 'A4' ? '297mm' : '11in'}; }
${BASE}${COVER}${PROSE}${TABLES}${form ? RIGHT_TO_LEFT + TABLE_BREAKS : ''}${letterhead ? LETTER : COVER_PAGE}`;
}

// Ligatures are off so that a search of the PDF finds every word.
const BASE = `
* { margin: 0; padding: 0; box-sizing: border-box; }
body { font: 9.5pt/1.55 ${SANS}; color: var(--ink); font-variant-ligatures: none; overflow-wrap: anywhere; text-rendering: geometricPrecision; }
strong { font-weight: 600; }
.label, th { font-size: 7.5pt; font-weight: 600; color: var(--muted); }
dd { color: var(--muted); font-size: 8.5pt; }
dd.value { color: var(--ink); font-size: 10pt; font-weight: 600; margin: 1mm 0 0.5mm; }
.margins { position: absolute; visibility: hidden; }
main > .pagebreak + * { break-before: page; margin-top: 0; }
`;

const COVER_PAGE = `
@page :first { margin: 0; @top-left { content: none; } @bottom-left { content: none; } @bottom-right { content: none; } }
`;

/** A list of deliverables may run over a page, where moving it whole would leave a gap. Amounts that fit a page stay with their total. */
const TABLE_BREAKS = `
table.short:not(.chart, :has(.total)) { break-inside: auto; }
table:has(.total):not(:has(tr:nth-child(24))) { break-inside: avoid; }
`;

const COVER = `
.cover { display: flex; flex-direction: column; break-after: page; contain: strict; }
.cover header { display: flex; align-items: center; justify-content: space-between; gap: 12mm; min-height: 38mm; padding: 0 22mm; }
.cover img { max-width: 60mm; max-height: 16mm; }
.wordmark { font-size: 13pt; font-weight: 600; letter-spacing: -0.015em; color: var(--accent); }
.mark { max-width: 82mm; padding: 1.5mm 3mm; border: 0.75pt solid; border-radius: 1mm; font-size: 7.5pt; font-weight: 600; color: var(--warning); white-space: pre-line; }
.field { position: relative; flex: 1; display: flex; flex-direction: column; justify-content: end; min-height: 0; overflow: hidden; padding: 16mm 22mm 18mm; background: var(--brand); color: var(--onBrand); }
.field svg { position: absolute; top: 0; right: 0; width: 150mm; height: 150mm; fill: none; stroke: currentColor; stroke-width: 0.18; stroke-opacity: 0.3; }
.kind { font-size: 11pt; font-weight: 600; }
.title { max-width: 150mm; margin-top: 4mm; font: 44pt/1.04 ${SERIF}; letter-spacing: -0.02em; text-wrap: balance; }
.title.long { font-size: 26pt; line-height: 1.12; }
.client { margin-top: 4mm; font-size: 13pt; }
.cover footer { display: flex; gap: 10mm; padding: 15mm 22mm 18mm; }
.cover footer > * { flex: 1; }
.cover footer > .facts { flex: none; }
.facts { display: grid; gap: 3.5mm; align-content: start; max-width: 42mm; }
.facts dd.value { font-weight: 400; font-size: 9.5pt; margin: 0.5mm 0 0; }
`;

const PROSE = `
h1, h2, h3 { break-after: avoid; break-inside: avoid; }
:is(main, .kept) > h1 { margin: 13mm 0 4mm; font: 22pt/1.15 ${SERIF}; letter-spacing: -0.012em; color: var(--accent); }
main > :first-child, main > .kept:first-child > :first-child, .pagebreak + .kept > :first-child { margin-top: 0 !important; }
.kept { break-inside: avoid; }
:is(main, .kept) > h2 { margin: 7mm 0 2mm; font-size: 11.5pt; font-weight: 600; }
:is(main, .kept) > h3 { margin: 5mm 0 1mm; font-size: 9.5pt; font-weight: 600; }
p, li { white-space: pre-line; text-wrap: pretty; orphans: 3; widows: 3; }
p, ul { margin-bottom: 3mm; }
p:has(+ table, + .signatures) { break-after: avoid; }
p.lead { font: 14.5pt/1.4 ${SERIF}; margin-bottom: 4mm; }
p.note { font-size: 8pt; color: var(--muted); break-before: avoid; }
p.quote { margin: 4mm 0; padding-left: 5mm; border-left: 1.5pt solid var(--accent); font: 12.5pt/1.4 ${SERIF}; break-inside: avoid; }
li { margin: 0 0 1.6mm calc(5.5mm + var(--depth) * 5.5mm); padding-left: 0.5mm; }
.picture { display: block; max-height: 180mm; margin: 5mm 0; object-fit: contain; object-position: left; break-inside: avoid; }
li[value] { list-style: decimal; }
li::marker { color: var(--accent); }
.figures { display: flex; gap: 8mm; margin: 8mm 0; padding: 6.5mm 7mm 6mm; background: var(--tint); border-radius: 1.5mm; break-inside: avoid; }
.figures dl { flex: auto; }
.figures dd.value { margin: 2mm 0 0; font: 20pt/1.15 ${SERIF}; letter-spacing: -0.01em; color: var(--accent); }
.signatures { display: grid; grid-template-columns: 1fr 1fr; gap: 14mm; margin-top: 7mm; break-inside: avoid; }
.signatures > div { display: flex; flex-direction: column; }
.signatures dl { flex: 1; margin-bottom: 8mm; min-height: 11mm; }
.blank { margin-top: 9mm; padding-top: 1mm; border-top: 0.5pt solid var(--muted); font-size: 7.5pt; color: var(--muted); }
`;

const TABLES = `
table { width: 100%; margin: 5mm 0 3mm; border-spacing: 0; font-size: 9pt; line-height: 1.4; }
table + table, .note + table { margin-top: 8mm; }
table.even { table-layout: fixed; }
tr, table.short { break-inside: avoid; }
th { padding-bottom: 2mm; border-bottom: 0.75pt solid var(--ink); text-align: left; vertical-align: bottom; }
td { padding: 2mm 0; border-bottom: 0.5pt solid var(--rule); vertical-align: baseline; }
:is(th, td) + :is(th, td) { padding-left: 6mm; }
.figure { width: 1%; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
small { display: block; max-width: 140mm; text-wrap: pretty; margin-top: 0.5mm; font-size: 8pt; color: var(--muted); white-space: pre-line; }
.tick { display: inline-block; width: 4.2mm; height: 4.2mm; margin-block: -1mm; border: 0.9pt solid var(--ink); border-radius: 0.7mm; background: white; }
tr.group { break-after: avoid; }
tr.group td { padding-top: 5.5mm; font-weight: 600; color: var(--accent); border-bottom-color: var(--accent); }
tr.group h2 { font: inherit; font-size: 10pt; }
tr.sum, tr.total { break-before: avoid; }
tr.sum td { padding: 0 0 1.6mm; border: 0; color: var(--muted); }
tr.item + tr.sum td { padding-top: 3.5mm; }
tr.total td { padding-block: 2.8mm; border: 0; background: var(--tint); font-weight: 600; color: var(--accent); }
tr.total td:first-child { box-shadow: -2.5mm 0 var(--tint); }
tr.total td:last-child { box-shadow: 2.5mm 0 var(--tint); }
.chart td { vertical-align: middle; }
.chart .track { position: relative; width: 60%; }
.chart tr > :first-child { padding-right: 4mm; }
.track > * { position: absolute; }
.track span { bottom: 2mm; font-size: 7pt; font-weight: 400; white-space: nowrap; }
.track i { top: 0; bottom: 0; border-left: 0.5pt solid var(--rule); }
.track b { top: calc(50% - 1.6mm); height: 3.2mm; min-width: 0.8mm; border-radius: 0.8mm; background: var(--accent); }
`;

// Spacing would part letters that are joined.
const RIGHT_TO_LEFT = `
[data-rtl] { direction: rtl; letter-spacing: 0 !important; }
[data-rtl] :is(th, td, small):not([data-rtl]) { direction: ltr; }
th[data-rtl], table[data-rtl] :is(th, td):not(.figure) { text-align: right; }
dd[data-rtl] { text-align: left; }
table[data-rtl] :is(th, td) + :is(th, td) { padding-left: 0; padding-right: 6mm; }
table[data-rtl] .figure { text-align: left; }
small[data-rtl], .title[data-rtl] { margin-left: auto; }
li[data-rtl] { margin-inline: calc(5.5mm + var(--depth) * 5.5mm) 0; }
p.quote[data-rtl] { padding: 0 5mm 0 0; border-left: 0; border-right: 1.5pt solid var(--accent); }
`;
