import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Line } from '../../../graph/domain/hours/lines.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { StatusStrip } from '../../ui/status.tsx';

/** A smaller move is lost in the rounding of the lines. */
export const NOTICEABLE = 0.02;

/** What the person's hours have done to the other lines, and which hours to give next. */
export function Pace({ lines, telling }: { lines: Line[]; telling: Line[] }): ReactNode {
  const say = useSay();
  const format = useFormat();
  const others = lines.filter((line) => line.ownEstimate === null && !line.optional);
  const moved =
    sum(others, ({ hours }) => hours?.p50) / sum(others, ({ hours, moved }) => hours && hours.p50 / moved) -
    1;
  const sentences = [
    Math.abs(moved) >= NOTICEABLE &&
      say('review.movedOthers', { up: moved > 0, percent: format.percent(Math.abs(moved)) }),
    telling.length > 0 && say('review.telling'),
  ].filter(Boolean);
  return sentences.length > 0 && <StatusStrip>{sentences.join(' ')}</StatusStrip>;
}
