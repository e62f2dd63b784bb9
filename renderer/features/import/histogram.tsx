import { barY, ruleY, text } from '@observablehq/plot';
import { useMemo, type ReactNode } from 'react';
import { HISTOGRAM_BOUNDS } from '../../../graph/contract/history.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { Chart } from '../../ui/chart.tsx';

/** Every file gets the same axis, so a wrong unit shows as a pile at one end. */
export function Histogram({ counts }: { counts: number[] }): ReactNode {
  const say = useSay();
  const format = useFormat();
  const options = useMemo(() => {
    const bins = counts.map((tasks, index) => ({ tasks, from: HISTOGRAM_BOUNDS[index] ?? 0 }));
    const place = { x: 'from', y: 'tasks' };
    return {
      height: 96,
      margin: 0,
      marginTop: 14,
      marginBottom: 18,
      x: {
        type: 'band',
        label: null,
        tickSize: 0,
        tickPadding: 5,
        tickFormat: (from: number) => format.number(from) + (from === HISTOGRAM_BOUNDS.at(-1) ? '+' : ''),
      } as const,
      y: { axis: null },
      marks: [
        barY(bins, { ...place, fill: 'var(--color-accent)', rx: 2 }),
        text(
          bins.filter((bin) => bin.tasks > 0),
          { ...place, text: (bin) => format.number(bin.tasks), dy: -7 },
        ),
        ruleY([0], { stroke: 'var(--color-line-strong)' }),
      ],
    };
  }, [counts, format]);
  return (
    <div>
      <div className="eyebrow">{say('import.histogram')}</div>
      <Chart label={say('import.histogram')} options={options} />
    </div>
  );
}
