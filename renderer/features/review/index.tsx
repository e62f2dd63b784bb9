import { ArrowLeft, ArrowRight, SearchX } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { call } from '../../api.ts';
import { useFirstFocus } from '../../hooks.ts';
import { useSay } from '../../i18n.ts';
import { afterSaving } from '../../stores/autosave.ts';
import { navigate } from '../../stores/route.ts';
import { selectTask, useFigures, useOpenRun, useReestimating } from '../../stores/run.ts';
import { Button } from '../../ui/button.tsx';
import { FinishGate, Unsettled } from '../../ui/finish-gate.tsx';
import { useUndoKeys } from '../../ui/keys.ts';
import { ActionBar, Empty } from '../../ui/layout.tsx';
import { SideTabs } from '../../ui/side-tabs.tsx';
import { Callout } from '../../ui/status.tsx';
import { focusCell } from '../../ui/virtual-grid.tsx';
import { setGrain, undo } from './decisions.ts';
import { tellingLines } from './groups.ts';
import { Lines } from './lines.tsx';
import { Pace } from './pace.tsx';
import { PriceLink } from './price-link.tsx';
import { Report } from './report.tsx';
import { TaskEvidence } from './task.tsx';
import { Toolbar } from './toolbar.tsx';
import { Total } from './total.tsx';
import { useView } from './use-view.ts';

export function ReviewPanel({ run }: { run: Run }): ReactNode {
  const say = useSay();
  const { lines, assessment } = useFigures(run);
  const selectedId = useOpenRun((state) => state.selectedTaskId);
  const view = useView(run, lines, selectedId);
  const panel = useRef<HTMLDivElement>(null);
  const reestimating = useReestimating();
  // The report comes first. Choosing another task shows its evidence, wherever it was chosen.
  const [reportAt, setReportAt] = useState(selectedId);
  const { id, calibration, commentary, status } = run;
  const editable = status === 'review_gate' || reestimating === id;
  useUndoKeys(panel, editable, undo);
  const telling = editable ? tellingLines(lines) : [];
  useFirstFocus(() => {
    const first = view.groups
      .flatMap(({ shown }) => shown)
      .find((line) => line.unsettled || telling.includes(line));
    if (!editable || !first) return;
    flushSync(() => {
      setReportAt(first.id);
      selectTask(first.id);
    });
    focusCell(first.id, 'hours');
  });
  if (!assessment || !calibration) return null;

  const selected = lines.find((line) => line.id === selectedId);
  const tab = selected && reportAt !== selectedId ? 'task' : 'report';

  const select = (taskId: string): void => {
    setReportAt(null);
    selectTask(taskId);
  };
  const open = (taskId: string | undefined, cell: string): void => {
    if (taskId === undefined) return;
    flushSync(() => select(taskId));
    focusCell(taskId, cell);
  };
  const hasRates = run.pricing.roles.some(({ rate }) => rate !== null);
  // Validating now would lead to a proposal with no price.
  const setPrice = assessment.unsettled === 0 && !hasRates && (
    <Button
      variant="primary"
      icon={ArrowRight}
      onClick={() => navigate({ screen: 'estimate', id, tab: 'price' })}
    >
      {say('review.setPrice')}
    </Button>
  );

  return (
    <div ref={panel} className="flex min-h-0 grow flex-col">
      <Total {...{ lines, assessment, calibration }} />
      {assessment.ticketSized && (
        <div className="border-b p-2">
          <Callout
            tone="amber"
            actions={
              editable && <Button onClick={() => setGrain('features')}>{say('review.asFeatures')}</Button>
            }
          >
            {say('review.ticketSized')}
          </Callout>
        </div>
      )}
      <div className="flex min-h-0 grow">
        <div className="flex min-w-0 grow basis-0 flex-col">
          <Toolbar {...{ run, view, editable }} />
          {view.groups.length > 0 ? (
            <Lines onSelect={select} {...{ lines, telling, view, selectedId, editable }} />
          ) : (
            <Empty icon={SearchX} title={say('review.noMatch')}>
              {say('review.clearSearch')}
            </Empty>
          )}
          <Pace lines={lines} telling={telling} />
        </div>
        <SideTabs
          label={say('review.side')}
          tabs={[
            { id: 'report', name: say('review.report') },
            { id: 'task', name: say('review.task') },
          ]}
          selected={tab}
          onSelect={(chosen) => {
            setReportAt(chosen === 'report' ? selectedId : null);
            if (chosen === 'task' && !selected)
              selectTask((view.groups[0]?.shown[0] ?? lines[0])?.id ?? null);
          }}
        >
          {selected && tab === 'task' ? (
            <TaskEvidence key={selected.id} run={run} line={selected} editable={editable} />
          ) : (
            <Report
              {...{ lines, assessment, calibration, commentary }}
              onOpen={(taskId) => open(taskId, 'title')}
            />
          )}
        </SideTabs>
      </div>
      <ActionBar
        note={
          reestimating === id ? (
            <span role="status">{say('review.estimating')}</span>
          ) : (
            <>
              <PriceLink run={run} lines={lines} />
              <Unsettled
                count={assessment.unsettled}
                onClick={() => open(lines.find((line) => line.unsettled)?.id, 'hours')}
              />
            </>
          )
        }
      >
        <FinishGate run={run} first={setPrice} canAccept={hasRates}>
          <Button icon={ArrowLeft} onClick={() => afterSaving(() => call('runs.backToScope', { id }))}>
            {say('scope.change')}
          </Button>
        </FinishGate>
      </ActionBar>
    </div>
  );
}
