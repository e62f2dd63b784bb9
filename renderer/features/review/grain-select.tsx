import { useDeferredValue, useMemo, type ReactNode } from 'react';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { grainOf, grainSchema, type Grain } from '../../../graph/domain/hours/grain.ts';
import { useSay } from '../../i18n.ts';

interface Props {
  run: Run;
  editable: boolean;
  onChange: (grain: Grain) => void;
}

/** Whether the lines are sized as features or as tickets. */
export function GrainSelect({ run: { grain, scope }, editable, onChange }: Props): ReactNode {
  const say = useSay();
  const tasks = useDeferredValue(scope.tasks);
  const inForce = useMemo(() => grain ?? grainOf(tasks), [grain, tasks]);
  return (
    <label
      title={say('review.grainHint')}
      className="flex shrink-0 items-center whitespace-nowrap text-muted"
    >
      {say('review.grain')}
      <select
        className="input-quiet field-sizing-content font-medium text-ink"
        value={inForce}
        disabled={!editable}
        onChange={({ target }) => onChange(grainSchema.parse(target.value))}
      >
        {grainSchema.options.map((option) => (
          <option key={option} value={option}>
            {say(`review.grains.${option}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
