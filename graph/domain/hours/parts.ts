import { greatest } from 'd3-array';
import type { Task } from '../scope/scope.ts';
import { localised } from '../text/say.ts';
import { mapHours, type TaskEstimate } from './hours.ts';

/** What a further line on a feature takes, as a share of its size alone. The figure is model-written. */
const PART = 1 / 3;

/**
 * A reference size is that of a whole feature. Where several lines speak of one, as "Book a court" and "Limit the
 * bookings" do, the largest carries it, and the others are parts of it.
 */
export function withPartsSized(
  tasks: readonly Task[],
  estimates: Record<string, TaskEstimate>,
): Record<string, TaskEstimate> {
  const sized = tasks.flatMap((task) => {
    const estimate = estimates[task.id];
    const { hours, reference } = estimate ?? {};
    return estimate && hours && reference?.subject ? { task, estimate, hours, reference } : [];
  });
  const parts = [...Map.groupBy(sized, ({ reference }) => reference.subject).values()].flatMap((lines) => {
    // An option may be declined, so it cannot carry the feature for lines that are not.
    const firm = lines.filter(({ task }) => !task.optional);
    const whole = greatest(firm.length > 0 ? firm : lines, ({ hours }) => hours.expected);
    const name = localised('review.partOf', { title: whole?.task.title ?? '' });
    return lines
      .filter((line) => line !== whole && line.estimate.basis === 'reference')
      .map(({ task, estimate, hours, reference }): [string, TaskEstimate] => [
        task.id,
        {
          ...estimate,
          hours: mapHours((key) => hours[key] * PART),
          reference: { ...reference, drivers: [{ name, factor: PART, applies: true }, ...reference.drivers] },
        },
      ]);
  });
  return { ...estimates, ...Object.fromEntries(parts) };
}
