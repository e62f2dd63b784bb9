import { useState, type ReactNode } from 'react';
import type { FileRef } from '../../../graph/contract/command.ts';
import type { Localised } from '../../../graph/domain/language.ts';
import { call } from '../../api.ts';
import { useLocalise } from '../../i18n.ts';
import { notify, textOfError } from '../../stores/notices.ts';
import { navigate } from '../../stores/route.ts';
import { afterSaving } from '../../stores/run.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DropZone } from '../../ui/files.tsx';
import { Callout } from '../../ui/status.tsx';
import { useMessages } from './messages.ts';

export function OpenEstimateFileDialog({ onClose }: { onClose: () => void }): ReactNode {
  const say = useMessages();
  const localise = useLocalise();
  const [problem, setProblem] = useState<string | Localised>();

  async function open(files: FileRef[]): Promise<void> {
    try {
      for (const file of files) {
        const { id, result, savedBy } = await afterSaving(() => call('team.openEstimate', { file }));
        notify(say.opened[result](savedBy));
        navigate({ screen: 'estimate', id });
      }
      onClose();
    } catch (error) {
      setProblem(textOfError(error));
    }
  }

  return (
    <Dialog title={say.open} onClose={onClose}>
      <DropZone accept=".precedent" multiple onFiles={open}>
        {say.drop}
      </DropZone>
      {problem && <Callout tone="red">{localise(problem)}</Callout>}
    </Dialog>
  );
}
