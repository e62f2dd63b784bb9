import { Download, Sheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { ClientFormat } from '../../../graph/contract/proposals.ts';
import type { Revision } from '../../../graph/domain/proposal/revision.ts';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { templateFlagsOf } from '../../../graph/domain/proposal/flags.ts';
import type { PrivateNames } from '../../../graph/domain/proposal/privacy/private-names.ts';
import { call } from '../../api.ts';
import { useSay } from '../../i18n.ts';
import { useAnswer } from '../../queries.ts';
import { afterSaving } from '../../stores/autosave.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useSaveAs } from '../../ui/files.tsx';
import { Menu, type MenuChoice } from '../../ui/menu.tsx';
import { Callout } from '../../ui/status.tsx';
import { fileName } from './file-name.ts';
import { openLibrary } from './material.tsx';
import type { Warning } from './warnings.tsx';

export function useWorkbookExport({ id, name }: Run): Required<Pick<MenuChoice, 'label' | 'icon' | 'run'>> {
  const say = useSay();
  const saveAs = useSaveAs();
  const run = (): Promise<void> =>
    saveAs(`${name} (${say('proposal.internal')}).xlsx`, (file) =>
      afterSaving(() => call('proposals.exportWorkbook', { id, file })),
    );
  return { label: say('proposal.workbook'), icon: Sheet, run };
}

interface Target {
  format: ClientFormat;
  inTemplate?: boolean;
}

interface Props {
  run: Run;
  next: Revision;
  /** Left out, nothing is checked. */
  names?: PrivateNames;
  /** With any, a person confirms first. */
  warnings: Warning[];
  disabled: boolean;
}

export function ExportButtons({ run, next, names, warnings, disabled }: Props): ReactNode {
  const say = useSay();
  const saveAs = useSaveAs();
  const workbook = useWorkbookExport(run);
  const [asking, setAsking] = useState<Target | null>(null);
  const template = useAnswer('library.wordTemplate');
  const write = (target: Target, confirmed: boolean): Promise<void> =>
    saveAs(fileName(next.proposal, next.version, target.format), (file, insisted) =>
      afterSaving(() =>
        call('proposals.export', { id: run.id, ...target, file, acceptFlags: confirmed || insisted }),
      ),
    );
  function warningsFor({ inTemplate }: Target): Warning[] {
    if (!inTemplate || !names || !template) return warnings;
    const added = templateFlagsOf(next.proposal, names, template.text);
    return [
      ...warnings,
      ...added.map(({ text }) => ({ text: say('flags.template', { text }), go: openLibrary })),
    ];
  }
  const start = (target: Target) => (): unknown =>
    warningsFor(target).length > 0 ? setAsking(target) : write(target, false);
  const mend = (go: Warning['go']): void => {
    flushSync(() => setAsking(null));
    go();
  };
  const others = (['docx', 'md'] as const).map((format) => ({
    label: say(`proposal.formats.${format}`),
    disabled,
    run: start({ format }),
  }));
  const inTemplate = {
    label: say('proposal.formats.inTemplate'),
    disabled,
    run: start({ format: 'docx', inTemplate: true }),
  };
  return (
    <>
      <Menu
        label={say('proposal.otherFormats')}
        showLabel
        choices={[...(template ? [inTemplate] : []), ...others, { label: workbook.label, run: workbook.run }]}
      />
      <Button variant="primary" icon={Download} disabled={disabled} onClick={start({ format: 'pdf' })}>
        {say('proposal.exportPdf')}
      </Button>
      {asking && (
        <Dialog
          title={say('proposal.confirmTitle')}
          onClose={() => setAsking(null)}
          actions={
            <Button
              variant="primary"
              icon={Download}
              onClick={() => write(asking, true).then(() => setAsking(null))}
            >
              {say('proposal.exportAnyway')}
            </Button>
          }
        >
          <div className="flex flex-col gap-1.5">
            {[...new Map(warningsFor(asking).map(({ text, go }) => [text, go]))].map(([text, go]) => (
              <Callout
                key={text}
                tone="amber"
                actions={<Button onClick={() => mend(go)}>{say('proposal.mend')}</Button>}
              >
                {text}
              </Callout>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
