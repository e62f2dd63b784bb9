import { max, min, sum } from 'd3-array';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Step } from '../../../graph/domain/estimate/flow.ts';
import type { Task } from '../../../graph/domain/scope/scope.ts';
import { useAnswer } from '../../queries.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { useOpenRun } from '../../stores/run.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { useNodeWords } from './node-words.ts';
import { useSteps } from './steps.ts';

interface Props {
  node: string;
  run: { id: string; tasks: Task[] } | null;
  onClose: () => void;
}

export function Inspector({ node, run, onClose }: Props): ReactNode {
  const say = useSay();
  const name = node.split('/').at(-1) ?? node;
  const { role, job } = useNodeWords(name);
  const steps = useSteps(({ byNode }) => byNode.get(node));
  return (
    <section
      aria-label={role}
      className="flex w-84 shrink-0 flex-col gap-3 overflow-auto border-l bg-surface p-3"
    >
      <div className="flex items-start">
        <div className="grow">
          <h2 className="font-semibold">{role}</h2>
          <code className="text-xs text-muted">{name}</code>
        </div>
        <Button variant="quiet" icon={X} label={say('flow.close')} onClick={onClose} />
      </div>
      <p>{job}</p>
      {run &&
        (steps ? (
          <Executions key={node} run={run} steps={steps} />
        ) : (
          <p className="text-muted">{say('flow.notRun')}</p>
        ))}
    </section>
  );
}

function Executions({ run, steps }: { run: NonNullable<Props['run']>; steps: Step[] }): ReactNode {
  const say = useSay();
  const format = useFormat();
  const selectedTaskId = useOpenRun((open) => open.selectedTaskId);
  const [choice, setChoice] = useState({ stepId: '', selectedTaskId });
  const step =
    steps.find(({ id }) => id === choice.stepId && choice.selectedTaskId === selectedTaskId) ??
    steps.find(({ taskId }) => taskId !== null && taskId === selectedTaskId) ??
    steps[0];
  if (!step) return null;

  const titles = new Map(run.tasks.map(({ id, title }) => [id, title]));
  const duration = (ms: number): string =>
    ms < 1000 ? `${Math.round(ms)} ms` : `${format.number(ms / 1000)} s`;
  const whole =
    (max(steps, (each) => each.startedAt + (each.milliseconds ?? 0)) ?? 0) -
    (min(steps, (each) => each.startedAt) ?? 0);
  const tokens = (key: 'inputTokens' | 'outputTokens'): string =>
    format.number(sum(steps, ({ usage }) => usage?.[key]));
  const facts = [
    [say('flow.state'), say(`flow.states.${step.status}`)],
    // Until a step ends or a model answers it, it is not known whether it needs one.
    [
      say('flow.engine'),
      (step.usage || ['paused', 'done'].includes(step.status)) &&
        [say(`flow.engines.${step.engine ?? 'person'}`), step.usage?.model].filter(Boolean).join(' · '),
    ],
    [say('flow.time'), step.engine && step.milliseconds !== null && duration(step.milliseconds)],
    [say('flow.allOf', { count: steps.length }), steps.length > 1 && duration(whole)],
    [
      say('flow.tokens'),
      steps.some(({ usage }) => usage) &&
        say('flow.tokenCounts', { input: tokens('inputTokens'), output: tokens('outputTokens') }),
    ],
  ].filter(([, value]) => value);

  return (
    <>
      {steps.length > 1 && (
        <Select
          label={say('flow.execution')}
          value={step.id}
          onChange={(stepId) => setChoice({ stepId, selectedTaskId })}
          options={steps.map(
            ({ id, taskId }, index) => [id, `${index + 1}. ${titles.get(taskId ?? '') ?? ''}`] as const,
          )}
        />
      )}
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 tabular-nums">
        {facts.map(([term, value]) => (
          <div key={String(term)} className="contents">
            <dt className="text-muted">{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Detail key={`${step.id} ${step.status}`} id={run.id} stepId={step.id} />
    </>
  );
}

function Detail({ id, stepId }: { id: string; stepId: string }): ReactNode {
  const say = useSay();
  const data = useAnswer('flow.stepDetail', { id, stepId });
  return (['output', 'input'] as const).map(
    (side) =>
      data?.[side] !== undefined && (
        <details key={side} open={side === 'output'}>
          <summary className="eyebrow cursor-default">{say(`flow.${side}`)}</summary>
          <pre className="mt-1 rounded-md bg-canvas p-2 text-xs wrap-anywhere whitespace-pre-wrap">
            {JSON.stringify(data[side], null, 1)}
          </pre>
        </details>
      ),
  );
}
