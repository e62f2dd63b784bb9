import { range } from 'd3-array';
import { addBusinessDays } from 'date-fns/addBusinessDays';
import { addWeeks } from 'date-fns/addWeeks';
import { isWeekend } from 'date-fns/isWeekend';
import { parseISO } from 'date-fns/parseISO';
import type { Context } from '../context.ts';
import { paragraph, type Block } from '../document.ts';

const MAX_TICKS = 9;

export function timeline({ offer, words, number, day }: Context): Block[] {
  if (!offer.timeline) return [];
  const { weeks, people, phases } = offer.timeline;
  const start = offer.timeline.start === null ? null : parseISO(offer.timeline.start);
  const [length, team] = [words.weeks(weeks), words.team(number(people))];
  const lastDay = (first: Date): Date => addBusinessDays(first, weeks * 5 - (isWeekend(first) ? 0 : 1));
  const tickDate: Intl.DateTimeFormatOptions =
    weeks > 52 ? { month: '2-digit', year: '2-digit' } : { day: 'numeric', month: 'short' };
  return [
    paragraph(
      start
        ? words.timelineFromDate(length, team, day(start), day(lastDay(start)))
        : words.timelineFromSigning(length, team),
    ),
    {
      kind: 'chart',
      titles: [words.phase, words.weeksTitle],
      ticks: range(0, weeks, Math.ceil(weeks / MAX_TICKS)).map((week) => ({
        label: start ? day(addWeeks(start, week), tickDate) : `${words.weekMark}${week + 1}`,
        at: week / weeks,
      })),
      bars: phases.map(({ module, from, to }) => {
        const first = Math.min(Math.floor(from) + 1, weeks);
        const when = Math.ceil(to) > first ? `${first}–${Math.ceil(to)}` : `${first}`;
        return { label: module || words.generalWork, when, from: from / weeks, to: to / weeks };
      }),
    },
  ];
}
