import { ArrowRight, MailPlus, MessageSquareText, Pencil, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { questionsIn } from '../../../graph/domain/contracts/change-order.ts';
import { withoutBlanks } from '../../../graph/domain/scope/rows.ts';
import { hasEnded, type Run } from '../../../graph/domain/estimate/run.ts';
import { call } from '../../api.ts';
import { useSay } from '../../i18n.ts';
import { afterSaving } from '../../stores/autosave.ts';
import { navigate } from '../../stores/route.ts';
import { Button } from '../../ui/button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { edit, goTo, useEditor } from './editor.ts';

export function Actions({
  run: { id, draftNumber, status, scope, transcript, changeOrder, contract },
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

  async function change(): Promise<void> {
    if (hasEnded(status)) {
      await call('runs.reopen', { id });
      await call('runs.wait', { id });
    }
    await call('runs.backToScope', { id });
  }

  const open = (dialog: 'add' | 'assistant' | 'redraft') => () => useEditor.setState({ dialog });
  const add = { label: say('scope.add'), icon: MailPlus, run: open('add') };
  if (status === 'scope_gate') {
    const assistant = { label: say('assistant.open'), icon: MessageSquareText, run: open('assistant') };
    const redraft = { label: say('scope.redraft'), icon: RefreshCw, run: open('redraft') };
    return (
      <>
        <Menu
          label={say('scope.improve')}
          showLabel
          choices={[...(transcript ? [assistant] : []), add, redraft]}
        />
        <Button
          variant="primary"
          icon={ArrowRight}
          disabled={scope.tasks.length === 0 && !changeOrder}
          onClick={approve}
        >
          {say('scope.approve')}
        </Button>
      </>
    );
  }
  if (contract || (status !== 'review_gate' && !hasEnded(status))) return null;
  return (
    <>
      {status === 'review_gate' && (
        <Button icon={add.icon} onClick={add.run}>
          {add.label}
        </Button>
      )}
      <Button icon={Pencil} onClick={() => afterSaving(change)}>
        {say('scope.change')}
      </Button>
    </>
  );
}
