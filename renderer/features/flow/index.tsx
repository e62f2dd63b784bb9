import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { FlowShape, Step } from '../../../graph/domain/estimate/flow.ts';
import { linesOf } from '../../../graph/domain/hours/lines.ts';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { useAnswer } from '../../queries.ts';
import { useSay } from '../../i18n.ts';
import { Screen } from '../../ui/layout.tsx';
import { branchGrid } from './branch-grid.ts';
import { Canvas } from './canvas.tsx';
import { Inspector } from './inspector.tsx';
import { layOut, type Size } from './layout.ts';
import { Legend } from './legend.tsx';
import { stateOf } from './node-state.ts';
import { closedSize } from './nodes.tsx';
import { FAN_OUT, useSteps, watchSteps } from './steps.ts';
import { ViewContext } from './view-context.ts';

/** With no run, the same view explains the flow. */
export function FlowScreen(): ReactNode {
  return (
    <Screen title={useSay()('flow.title')}>
      <FlowView run={null} />
    </Screen>
  );
}

export function FlowView({ run }: { run: Run | null }): ReactNode {
  const shape = useAnswer('flow.shape');
  const id = run?.id;
  useEffect(() => (id ? watchSteps(id) : undefined), [id]);
  return shape && <Flow shape={shape} run={run} />;
}

function Flow({ shape, run }: { shape: FlowShape; run: Run | null }): ReactNode {
  const say = useSay();
  const [selected, setSelected] = useState<string | null>(run ? null : 'classifier_agent');
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const [toggled, setToggled] = useState<string>();
  const toggle = useCallback((id: string) => {
    setOpen((ids) => ids.symmetricDifference(new Set([id])));
    setToggled(id);
  }, []);
  const active = useSteps(({ byNode }) => shape.nodes.findLast(({ name }) => byNode.has(name))?.name);

  const { status, estimates, calibration } = run ?? {};
  const proposed = !!run?.proposal.drafted;
  const tasks = run?.status === 'scope_gate' ? undefined : run?.scope.tasks;
  const grid = useMemo(() => (tasks?.length ? branchGrid(tasks) : null), [tasks]);
  const signals = useMemo(() => {
    const lines =
      tasks && estimates && calibration && status !== 'running' ? linesOf(tasks, estimates, calibration) : [];
    return new Map(
      lines.map(({ id, ownEstimate, signal }) => [id, ownEstimate === null ? signal : ('override' as const)]),
    );
  }, [tasks, estimates, calibration, status]);

  const layout = useMemo(() => {
    const sizeOf = (id: string, depth: number): Size => {
      const { width, height } = closedSize(id, depth);
      return id === FAN_OUT && grid
        ? { width: Math.max(width, grid.width), height: height + grid.height }
        : { width, height };
    };
    return layOut(shape, { sizeOf, isOpen: (id) => open.has(id) });
  }, [shape, grid, open]);

  const view = useMemo(() => {
    const state =
      status &&
      ((id: string, byNode: Map<string, Step[]>) => stateOf(id, byNode, shape, { status, proposed }));
    return { stateOf: state ?? null, grid, signals, selected, open, select: setSelected, toggle };
  }, [shape, status, proposed, grid, signals, selected, open, toggle]);

  return (
    <div role="region" aria-label={say('flow.flow')} className="flex min-h-0 grow flex-col bg-canvas">
      <div className="flex min-h-0 grow">
        <div className="min-w-0 grow">
          <ViewContext value={view}>
            <Canvas layout={layout} focus={toggled ?? active} />
          </ViewContext>
        </div>

        {selected && (
          <Inspector
            node={selected}
            run={run && { id: run.id, tasks: run.scope.tasks }}
            onClose={() => setSelected(null)}
          />
        )}
      </div>
      <Legend withBranches={grid !== null} />
    </div>
  );
}
