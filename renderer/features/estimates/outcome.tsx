import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { outcomeSchema, type Outcome } from '../../../graph/domain/estimate/estimate.ts';
import { hasEnded, type Run } from '../../../graph/domain/estimate/run.ts';
import { call } from '../../api.ts';
import { useSay } from '../../i18n.ts';
import { afterSaving } from '../../stores/autosave.ts';
import { editRun } from '../../stores/run.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { WinDialog } from './win-dialog.tsx';

/** What became of an estimate that has ended. Once it is won there is nothing left to choose. */
export function OutcomeControls({ run }: { run: Run }): ReactNode {
  const say = useSay();
  const [asking, setAsking] = useState<Outcome | null>(null);
  const nameOf = (outcome: Outcome): string =>
    say(run.changeOrder ? `contract.outcomes.${outcome}` : `estimates.outcomes.${outcome}`);
  const close = (): void => setAsking(null);
  return (
    !run.contract &&
    hasEnded(run.status) && (
      <>
        {run.outcome === 'lost' && (
          <Button variant="quiet" className="max-w-48" onClick={() => setAsking('lost')}>
            <span className="truncate">{run.lostReason || say('contract.lostReason')}</span>
          </Button>
        )}
        <Select
          label={say('estimates.outcome')}
          hideLabel
          value={run.outcome}
          onChange={(outcome) =>
            outcome === 'won' || outcome === 'lost' ? setAsking(outcome) : editRun({ outcome })
          }
          options={outcomeSchema.options.map((outcome) => [outcome, nameOf(outcome)])}
        />
        <Button icon={RotateCcw} onClick={() => afterSaving(() => call('runs.reopen', { id: run.id }))}>
          {say('estimates.reopen')}
        </Button>
        {asking === 'won' && <WinDialog run={run} onClose={close} />}
        {asking === 'lost' && <LostDialog run={run} title={nameOf('lost')} onClose={close} />}
      </>
    )
  );
}

function LostDialog({ run, title, onClose }: { run: Run; title: string; onClose: () => void }): ReactNode {
  const say = useSay();
  const [reason, setReason] = useState(run.lostReason);
  function save(): void {
    editRun({ outcome: 'lost', lostReason: reason.trim() });
    onClose();
  }
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={save}>
          {say('contract.save')}
        </Button>
      }
    >
      <TextField
        label={say('contract.lostReason')}
        placeholder={say('contract.lostReasonHint')}
        autoFocus
        value={reason}
        onChange={setReason}
        onKeyDown={({ key }) => key === 'Enter' && save()}
      />
    </Dialog>
  );
}
