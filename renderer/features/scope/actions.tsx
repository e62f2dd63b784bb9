import { ArrowRight, MailPlus, MessageSquareText, Pencil, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { questionsIn } from '../../../graph/domain/contracts/change-order.ts';
import { withoutBlanks } from '../../../graph/domain/scope/rows.ts';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { call } from '../../api.ts';
import { useSay } from '../../i18n.ts';
import { afterSaving } from '../../stores/autosave.ts';
import { navigate } from '../../stores/route.ts';
import { Button } from '../../ui/button.tsx';
import { edit, goTo, useEditor } from './editor.ts';

export function Actions({
  run: { id, draftNumber, status, scope, transcript, changeOrder },
}: {
  run: Run;
}): ReactNode {
  const say = useSay();

  async function approve(): Promise<void> {
    if (questionsIn({ changeOrder, scope }).length > 0)
      return navigate({ screen: 'estimate', id, tab: 'contract' });
    const filled = withoutBlanks(scope);
    if (JSON.stringify(filled) !== JSON.stringify(scope)) edit({ kind: 'set', fields: filled });
    // The gate refuses a task with no title, and says so.
    goTo(filled.tasks.find((task) => !task.title.trim())?.id);
    return afterSaving(() => call('runs.approve', { id, draftNumber }));
  }

  const add = (
    <Button icon={MailPlus} onClick={() => useEditor.setState({ dialog: 'add' })}>
      {say('scope.add')}
    </Button>
  );
  if (status === 'review_gate') {
    return (
      <>
        {add}
        <Button icon={Pencil} onClick={() => afterSaving(() => call('runs.backToScope', { id }))}>
          {say('scope.change')}
        </Button>
      </>
    );
  }
  return (
    status === 'scope_gate' && (
      <>
        {add}
        {transcript && (
          <Button icon={MessageSquareText} onClick={() => useEditor.setState({ dialog: 'assistant' })}>
            {say('assistant.open')}
          </Button>
        )}
        <Button icon={RefreshCw} onClick={() => useEditor.setState({ dialog: 'redraft' })}>
          {say('scope.redraft')}
        </Button>
        <Button
          variant="primary"
          icon={ArrowRight}
          disabled={scope.tasks.length === 0 && !changeOrder}
          onClick={approve}
        >
          {say('scope.approve')}
        </Button>
      </>
    )
  );
}
