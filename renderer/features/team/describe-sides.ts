import { correctionSchema, type Correction } from '../../../graph/domain/history/past-task.ts';
import type { RateCard } from '../../../graph/domain/pricing/pricing.ts';
import type { LibraryBlock } from '../../../graph/domain/settings/library.ts';
import type { Conflict } from '../../../graph/domain/team/status.ts';
import type { Format } from '../../i18n.ts';
import type { Say } from '../../../graph/domain/text/say.ts';

const FIELDS = correctionSchema.keyof().options;
const NONE = '—';

/** What each side of a conflict says. Of a task, only the fields that differ. */
export function describeSides(conflict: Conflict, say: Say, format: Format): string[] {
  const absent = say(`team.absent.${conflict.kind}`);
  switch (conflict.kind) {
    case 'deletion':
      return conflict.sides.map(({ value }) => (value ? say('team.deleted') : absent));
    case 'exclusion':
      return conflict.sides.map(({ value }) => (value ? say('team.leftOut') : absent));
    case 'referenceSize':
      return conflict.sides.map(({ value }) =>
        value ? `${format.hours(value.low)} – ${format.hours(value.high)}` : absent,
      );
    case 'rateCard':
      return conflict.sides.map(
        ({ value }) => value?.flatMap((card) => ratesOf(card, say)).join('\n') ?? absent,
      );
    case 'block':
      return conflict.sides.map(({ value }) => (value ? linesOf(value, say).join('\n') : absent));
    case 'wordTemplate':
      return conflict.sides.map(({ value }) => value?.name ?? absent);
    case 'withdrawal':
      return conflict.sides.map(({ value }) => (value ? say('team.undone') : absent));
    case 'correction': {
      const values: (Correction | null)[] = conflict.sides.map(({ value }) => value);
      const differing = FIELDS.filter((field) => new Set(values.map((value) => value?.[field])).size > 1);
      const lineOf = (field: (typeof FIELDS)[number], value: Correction[keyof Correction]): string => {
        if (!value) return `${say(`team.fields.${field}`)}: ${NONE}`;
        if (typeof value === 'number')
          return `${say(`team.fields.${field}`)}: ${say('team.figure', { value })}\u00a0h`;
        return `${say(`team.fields.${field}`)}: ${field === 'started' || field === 'completed' ? format.date(value) : value}`;
      };
      return values.map((value) =>
        value ? differing.map((field) => lineOf(field, value[field])).join('\n') : absent,
      );
    }
  }
}

function linesOf({ kind, name, client, usual, cleared, text }: LibraryBlock, say: Say): string[] {
  const about = [
    say(`library.kind.${kind}`),
    name,
    client,
    usual && say(kind === 'template' ? 'library.usualTemplate' : 'library.usual'),
    cleared && say('library.cleared'),
  ];
  return [about.filter(Boolean).join(' · '), text.en, text.es].filter(Boolean);
}

function ratesOf({ currency, roles }: RateCard, say: Say): string[] {
  const amount = (value: number | null): string =>
    value === null ? NONE : `${say('team.figure', { value })} ${currency}`;
  return roles.map(
    ({ name, rate, cost }) => `${name}: ${amount(rate)} (${say('team.cost')} ${amount(cost)})`,
  );
}
