import { Share2, Timer } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { hasEnded, isResting, type Run, type RunStatus } from '../../graph/domain/estimate/run.ts';
import { EstimateHeader } from '../features/estimates/header.tsx';
import { StoppedRun } from '../features/estimates/stopped-run.tsx';
import { FlowView } from '../features/flow/index.tsx';
import { SoundBar } from '../features/recording/sound-bar.tsx';
import { Transcribing } from '../features/recording/transcribing.tsx';
import { ShareDialog } from '../features/team/share-dialog.tsx';
import { useReturn } from '../hooks.ts';
import { useSay } from '../i18n.ts';
import { navigate, type EstimateTab } from '../stores/route.ts';
import { openRun, refreshRun, useOpenRun, useReestimating } from '../stores/run.ts';
import type { MenuChoice } from '../ui/menu.tsx';
import { SaveState } from '../ui/save-state.tsx';
import { lazyPart } from './lazy-part.tsx';
import { Tabs } from './tabs.tsx';

const PANELS = {
  flow: FlowView,
  scope: lazyPart(async () => (await import('../features/scope/index.tsx')).ScopePanel),
  review: lazyPart(async () => (await import('../features/review/index.tsx')).ReviewPanel),
  price: lazyPart(async () => (await import('../features/pricing/index.tsx')).PricingPanel),
  proposal: lazyPart(async () => (await import('../features/proposal/index.tsx')).ProposalPanel),
  contract: lazyPart(async () => (await import('../features/contract/index.tsx')).ContractPanel),
  actuals: lazyPart(async () => (await import('../features/actuals/index.tsx')).ActualsPanel),
};

export function EstimateScreen({ id, tab }: { id: string; tab?: EstimateTab }): ReactNode {
  const run = useOpenRun((open) => open.run);
  useEffect(() => {
    openRun(id);
    return () => openRun(null);
  }, [id]);
  useReturn(refreshRun);
  return run?.id === id && <OpenEstimate run={run} chosen={tab} />;
}

function OpenEstimate({ run, chosen }: { run: Run; chosen?: EstimateTab }): ReactNode {
  const say = useSay();
  const show = (tab?: EstimateTab): void => navigate({ screen: 'estimate', id: run.id, tab });

  const [step, setStep] = useState(tabOfStep(run) ?? 'flow');
  const reached = tabOfStep(run) ?? step;
  const follow = useEffectEvent(() => {
    if (reached === step) return;
    setStep(reached);
    // Someone who reopens the estimate from its price has come to change that.
    if (chosen !== 'flow' && !(chosen === 'price' && reached === 'review')) show(undefined);
  });
  useEffect(() => follow(), [reached]);

  // The flow leads while the graph runs, unless the person turns to another tab meanwhile.
  const running = useReestimating() !== run.id && run.status === 'running';
  const [lookingAway, setLookingAway] = useState(false);
  if (lookingAway && !running) setLookingAway(false);

  const tab = running && !lookingAway ? 'flow' : chosen && isOpen(chosen, run) ? chosen : reached;
  const Panel = PANELS[tab];

  const [sharing, setSharing] = useState(false);
  const more: MenuChoice[] = [
    { label: say('team.share'), icon: Share2, disabled: !isResting(run.status), run: () => setSharing(true) },
  ];
  // Work may be done, and learnt from, without ever being marked as won.
  if (!run.contract && !run.changeOrder && hasEnded(run.status))
    more.push({ label: say('actuals.enter'), icon: Timer, run: () => show('actuals') });

  return (
    <>
      <EstimateHeader run={run} more={more} />
      {sharing && <ShareDialog run={run} onClose={() => setSharing(false)} />}
      <Tabs
        label={say('shell.steps')}
        tabs={tabsOf(run, tab)}
        nameOf={(tab) =>
          say(
            run.changeOrder && (tab === 'contract' || tab === 'proposal')
              ? `contract.tabs.${tab}`
              : `shell.tabs.${tab}`,
          )
        }
        current={tab}
        onChoose={(tab) => (setLookingAway(running), show(tab))}
        isDisabled={(tab) => !isOpen(tab, run)}
      >
        <SaveState />
      </Tabs>
      <StoppedRun run={run} />
      {tab === 'flow' && <Transcribing run={run} />}
      {tab === 'scope' && <SoundBar run={run} />}
      <div className="flex min-h-0 grow flex-col">
        <Panel run={run} />
      </div>
    </>
  );
}

function tabsOf({ contract, changeOrder }: Run, current: EstimateTab): EstimateTab[] {
  const quoting = ['scope', 'review', 'price', 'proposal'] as const;
  if (changeOrder) return ['contract', ...quoting, 'flow'];
  if (contract) return [...quoting, 'contract', 'actuals', 'flow'];
  return current === 'actuals' ? [...quoting, current, 'flow'] : [...quoting, 'flow'];
}

function tabOfStep({ status, proposal, contract, changeOrder, scope }: Run): EstimateTab | undefined {
  if (changeOrder ? status === 'scope_gate' : contract) return 'contract';
  // A change order that only removes work has no hours to review.
  const review = changeOrder && scope.tasks.length === 0 ? 'price' : 'review';
  const end = proposal.drafted === null ? review : 'proposal';
  const tabs: Partial<Record<RunStatus, EstimateTab>> = {
    scope_gate: 'scope',
    review_gate: review,
    validated: end,
    needs_review: end,
  };
  return tabs[status];
}

function isOpen(tab: EstimateTab, { status, draftNumber, calibration, contract, changeOrder }: Run): boolean {
  if (tab === 'contract') return !!(contract ?? changeOrder) && draftNumber > 0;
  if (tab === 'flow') return true;
  if (tab === 'scope') return draftNumber > 0;
  if (tab === 'actuals') return hasEnded(status);
  return calibration !== null && status !== 'scope_gate';
}
