import { addDays } from 'date-fns/addDays';
import { parseISO } from 'date-fns/parseISO';
import { localeOf, type Proposal, type Revision } from '../domain/proposal/revision.ts';
import { sayIn, type Say } from '../domain/text/say.ts';
import { WORDS, type Words } from './words.ts';

/** What every section is written from: the proposal, and the words, numbers and dates of its own language. */
export interface Context extends Proposal {
  locale: string;
  words: Words;
  say: Say;
  /** The number with its version. */
  edition: string;
  issued: Date;
  expiry: Date;
  number(value: number): string;
  percent(value: number): string;
  day(date: Date, options?: Intl.DateTimeFormatOptions): string;
  /** A figure of an hours column. */
  columnHours(hours: number): string;
}

export function contextOf({ proposal, version, date, plainHours }: Revision): Context {
  const { language, offer } = proposal;
  const locale = localeOf(proposal);
  const format = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
    new Intl.NumberFormat(locale, { useGrouping: 'always', maximumFractionDigits: 2, ...options }).format;
  const decimals = [...offer.items, ...offer.overheads].map(
    ({ hours }) => String(hours).split('.')[1]?.length ?? 0,
  );
  return {
    ...proposal,
    locale,
    words: WORDS[language],
    say: sayIn(language, locale),
    edition: `${proposal.reference} v${version}`,
    issued: parseISO(date),
    expiry: addDays(parseISO(date), proposal.validDays),
    number: format({}),
    // A discount that was worked out from a target price has more decimals than anyone would type.
    percent: (value) =>
      format({ style: 'unit', unit: 'percent', maximumFractionDigits: /\.\d{4}/.test(`${value}`) ? 2 : 3 })(
        value,
      ),
    day: (day, options = { dateStyle: 'long' }) => day.toLocaleDateString(locale, options),
    columnHours: format({ minimumFractionDigits: plainHours ? 0 : Math.min(2, Math.max(0, ...decimals)) }),
  };
}
