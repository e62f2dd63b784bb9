import type { ReactNode } from 'react';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { call } from '../../api.ts';
import { useSay } from '../../i18n.ts';
import { afterSaving } from '../../stores/autosave.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useSaveAs } from '../../ui/files.tsx';
import { Callout } from '../../ui/status.tsx';

export function ShareDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactNode {
  const say = useSay();
  const saveAs = useSaveAs();

  const save = (): Promise<void> =>
    saveAs(`${run.name}.precedent`, (file) =>
      afterSaving(() => call('team.saveEstimate', { id: run.id, file })).then(onClose),
    );
  const action = (
    <Button variant="primary" onClick={save}>
      {say('team.save')}
    </Button>
  );
  return (
    <Dialog title={say('team.share')} onClose={onClose} actions={action}>
      <p>{say('team.shareHow')}</p>
      <Callout tone="amber">{say('team.shareWarning')}</Callout>
    </Dialog>
  );
}
