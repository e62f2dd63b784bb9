import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Run } from '../../graph/domain/estimate/run.ts';
import { call } from '../api.ts';
import { useSay } from '../i18n.ts';
import { afterSaving } from '../stores/autosave.ts';
import { editRun, useFigures, useReestimating } from '../stores/run.ts';
import { useGraphSetting } from '../stores/settings.ts';
import { Button } from './button.tsx';
import { Menu } from './menu.tsx';

interface Props {
  run: Run;
  /** The step to take before finishing, which is then the one that stands out. */
  first?: ReactNode;
  /** Where the red lines are in view, validating may accept their placeholders, and says so. */
  canAccept?: boolean;
  /** Further ways out. */
  children?: ReactNode;
}

/** The ways out of the second gate, which spans the hours and the price. */
export function FinishGate({ run, first, canAccept, children }: Props): ReactNode {
  const say = useSay();
  const red = useFigures(run).lines.filter((line) => line.unsettled);
  const blocked = red.length > 0;
  const accepting = blocked && canAccept && red.every((line) => line.hours);
  const proposals = useGraphSetting('GRAPH_PROPOSAL_ENABLED');
  const reestimating = useReestimating() === run.id;
  if (run.status !== 'review_gate' && !reestimating) return null;

  const finish = (validate: boolean, wantProposal: boolean) => () =>
    afterSaving(() => call('runs.finish', { id: run.id, validate, wantProposal }));
  function validate(): Promise<unknown> {
    const ids = red.map(({ id }) => id);
    if (accepting) editRun({ edits: [{ kind: 'update', ids, fields: { accepted: true } }] });
    return finish(true, proposals)();
  }
  const withProposals = [
    { label: say('finishGate.validate'), disabled: blocked, run: finish(true, false) },
    { label: say('finishGate.draft'), run: finish(false, true) },
  ];
  return (
    <fieldset disabled={reestimating} className="flex shrink-0 items-center gap-2">
      {children}
      <Menu
        label={say('finishGate.more')}
        choices={[
          ...(proposals ? withProposals : []),
          { label: say('finishGate.leave'), run: finish(false, false) },
        ]}
      />
      <Button
        variant={first ? 'secondary' : 'primary'}
        icon={Check}
        disabled={blocked && !accepting}
        title={blocked && !accepting ? say('finishGate.blocked') : undefined}
        onClick={validate}
      >
        {accepting
          ? say('finishGate.acceptAndValidate', { count: red.length })
          : say(proposals ? 'finishGate.validateAndWrite' : 'finishGate.validate')}
      </Button>
      {first}
    </fieldset>
  );
}

/** Why the gate cannot be passed yet. It leads to the lines. */
export function Unsettled({ count, onClick }: { count: number; onClick: () => void }): ReactNode {
  const say = useSay();
  return (
    count > 0 && (
      <button type="button" className="rounded-md p-1 font-medium text-red hover:underline" onClick={onClick}>
        {say('finishGate.unsettled', { count })}
      </button>
    )
  );
}
