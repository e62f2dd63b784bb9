import type { ReactNode } from 'react';
import type { GraphSettings } from '../../../graph/domain/settings/settings.ts';
import { useSay } from '../../i18n.ts';
import { editSettings, useSettings } from '../../stores/settings.ts';
import { Checkbox, NumberField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';

export function EstimatingSettings(): ReactNode {
  const say = useSay();
  const { settings, environment } = useSettings();
  const graph = { ...settings.graph, ...environment };
  const variable = (name: keyof GraphSettings, hint: string): { disabled: boolean; hint: string } =>
    name in environment
      ? { disabled: true, hint: say('settings.fromEnvironment', { name }) }
      : { disabled: false, hint };

  return (
    <Section title={say('settings.estimating')}>
      <div className="grid grid-cols-2 gap-3">
        <NumberField
          label={say('settings.topK')}
          min={1}
          max={50}
          decimals={0}
          value={graph.TASK_HOURS_TOP_K}
          onChange={(count) => count !== null && editSettings('graph', { TASK_HOURS_TOP_K: count })}
          {...variable('TASK_HOURS_TOP_K', say('settings.topKHint'))}
        />
        <NumberField
          label={say('settings.threshold')}
          min={0.01}
          max={2}
          placeholder={say('settings.measured')}
          value={graph.TASK_HOURS_DISTANCE_THRESHOLD}
          onChange={(distance) => editSettings('graph', { TASK_HOURS_DISTANCE_THRESHOLD: distance })}
          {...variable('TASK_HOURS_DISTANCE_THRESHOLD', say('settings.thresholdHint'))}
        />
      </div>
      <Checkbox
        label={say('settings.proposals')}
        checked={graph.GRAPH_PROPOSAL_ENABLED}
        onChange={(enabled) => editSettings('graph', { GRAPH_PROPOSAL_ENABLED: enabled })}
        {...variable('GRAPH_PROPOSAL_ENABLED', say('settings.proposalsHint'))}
      />
    </Section>
  );
}
