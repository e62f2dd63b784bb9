import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Run } from '../../graph/domain/run.ts';
import { call } from '../api.ts';
import { defineMessages } from '../i18n.ts';
import { afterSaving } from '../stores/autosave.ts';
import { useFigures, useReestimating } from '../stores/run.ts';
import { useGraphSetting } from '../stores/settings.ts';
import { Button } from './button.tsx';
import { Menu } from './menu.tsx';

const useMessages = defineMessages({
  en: {
    validateAndWrite: 'Validate and write proposal',
    validate: 'Validate without a proposal',
    draft: 'Write a draft proposal, not validated',
    leave: 'Finish as needing review',
    more: 'Other ways to finish',
    blocked: 'Set or accept the hours of every red task first',
  },
  es: {
    validateAndWrite: 'Validar y redactar propuesta',
    validate: 'Validar sin propuesta',
    draft: 'Redactar un borrador sin validar',
    leave: 'Terminar como pendiente de revisión',
    more: 'Otras formas de terminar',
    blocked: 'Fija o acepta antes las horas de cada tarea en rojo',
  },
});

/** The ways out of the second gate, which spans the hours and the price. `children` are further ones. */
export function FinishGate({ run, children }: { run: Run; children?: ReactNode }): ReactNode {
  const say = useMessages();
  const blocked = useFigures(run).lines.some((line) => line.unsettled);
  const proposals = useGraphSetting('GRAPH_PROPOSAL_ENABLED');
  const reestimating = useReestimating() === run.id;
  if (run.status !== 'review_gate' && !reestimating) return null;

  const finish = (validate: boolean, wantProposal: boolean) => () =>
    afterSaving(() => call('runs.finish', { id: run.id, validate, wantProposal }));
  const withProposals = [
    { label: say.validate, disabled: blocked, run: finish(true, false) },
    { label: say.draft, run: finish(false, true) },
  ];
  return (
    <fieldset disabled={reestimating} className="flex shrink-0 items-center gap-2">
      {children}
      <Menu
        label={say.more}
        choices={[...(proposals ? withProposals : []), { label: say.leave, run: finish(false, false) }]}
      />
      <Button
        variant="primary"
        icon={Check}
        disabled={blocked}
        title={blocked ? say.blocked : undefined}
        onClick={finish(true, proposals)}
      >
        {proposals ? say.validateAndWrite : say.validate}
      </Button>
    </fieldset>
  );
}
