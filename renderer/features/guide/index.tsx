import { FlaskConical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { amountsIn } from '../../../graph/domain/pricing/currency.ts';
import { useSay } from '../../i18n.ts';
import { editSettings, useSettings } from '../../stores/settings.ts';
import { switchWorkspace } from '../../stores/workspace.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FirmBasics } from './firm-basics.tsx';

export function Guide({ sample, onClose }: { sample: boolean; onClose: () => void }): ReactNode {
  const say = useSay();
  // Once there are amounts, their currency changes only together with them, in the settings.
  const [isNew] = useState(() => {
    const { pricing } = useSettings.getState().settings;
    return amountsIn(pricing, pricing.currency).length === 0;
  });

  function leaveFor(kind: 'own' | 'sample'): unknown {
    editSettings('appearance', { guideSeen: true });
    return (kind === 'sample') === sample ? onClose() : switchWorkspace(kind);
  }

  const actions = (
    <>
      <Button icon={FlaskConical} onClick={() => leaveFor('sample')}>
        {say(sample ? 'guide.stay' : 'guide.sample')}
      </Button>
      <Button variant="primary" onClick={() => leaveFor('own')}>
        {say('guide.own')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={say('guide.title')}
      wide
      closeLabel={null}
      onClose={() => leaveFor(sample ? 'sample' : 'own')}
      actions={actions}
    >
      <p className="-mt-2 text-muted">{say('guide.lead')}</p>
      <ol className="grid grid-cols-3 gap-3">
        {(['meeting', 'hours', 'price'] as const).map((step, index) => (
          <li key={step} className="card p-3">
            <p className="font-semibold">
              <span className="text-accent">{index + 1}</span> {say(`guide.steps.${step}.name`)}
            </p>
            <p className="mt-1 text-muted">{say(`guide.steps.${step}.hint`)}</p>
          </li>
        ))}
      </ol>
      {isNew && <FirmBasics />}
      <p className="text-muted">{say('guide.history')}</p>
    </Dialog>
  );
}
