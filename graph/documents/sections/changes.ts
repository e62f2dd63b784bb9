import { parseISO } from 'date-fns/parseISO';
import type { Context } from '../context.ts';
import { paragraph, type Block, type Row } from '../document.ts';

/** What this version says otherwise than an earlier one. */
export function changes({ changes, say, day, locale }: Context): Block[] {
  if (!changes) return [];
  const { version, date, reworded } = changes;
  const rows = changes.rows.map(({ title, aspect, before, after }): Row => ({
    kind: 'item',
    cells: [title || aspect, before || '–', after || '–'],
    note: title && aspect,
  }));
  const titles = [say('changes.what'), say('changes.inVersion', { version }), say('changes.now')];
  const lead = say(rows.length > 0 ? 'changes.lead' : 'changes.sameOffer', {
    version,
    date: day(parseISO(date)),
  });
  const parts = new Intl.ListFormat(locale).format(reworded);
  return [
    paragraph(lead),
    ...(rows.length > 0
      ? [
          {
            kind: 'table',
            even: true,
            columns: titles.map((title) => ({ title, figures: false })),
            rows,
          } as const,
        ]
      : []),
    ...(parts ? [paragraph(say('changes.reworded', { parts }))] : []),
  ];
}
