import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { documentLanguage } from '../../../../graph/domain/estimate/estimate.ts';
import type { Run } from '../../../../graph/domain/estimate/run.ts';
import { MAX_PACKAGES, type Package } from '../../../../graph/domain/pricing/pricing.ts';
import { prioritySchema, type Priority } from '../../../../graph/domain/scope/scope.ts';
import { sayIn } from '../../../../graph/domain/text/say.ts';
import { useSay } from '../../../i18n.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { choiceColumn, nameColumn } from '../columns.tsx';
import { editPlan } from '../edit.ts';
import { ListEditor } from '../list-editor.tsx';

export function PackagesDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactNode {
  const say = useSay();
  const { packages } = run.pricing.plan;
  const save = (packages: Package[]): void => editPlan(run, { packages });
  const usual = (downTo: Priority): Package => ({
    id: crypto.randomUUID(),
    name: sayIn(documentLanguage(run))(`packages.names.${downTo}`),
    downTo,
    exceptions: {},
  });
  const unused = prioritySchema.options.find((priority) =>
    packages.every(({ downTo }) => downTo !== priority),
  );
  return (
    <Dialog title={say('pricing.packages')} closeLabel={say('pricing.done')} onClose={onClose}>
      <p className="text-muted">{say('pricing.packagesHint')}</p>
      {packages.length === 0 ? (
        <Button variant="primary" icon={Plus} onClick={() => save(prioritySchema.options.map(usual))}>
          {say('pricing.offerPackages')}
        </Button>
      ) : (
        <ListEditor
          items={packages}
          onChange={save}
          most={MAX_PACKAGES}
          add={[say('pricing.addPackage'), usual(unused ?? 'could')]}
          columns={[
            nameColumn(say('pricing.package')),
            choiceColumn(
              say('pricing.packageTakes'),
              'downTo',
              prioritySchema.options.map((priority) => [priority, say(`packages.takes.${priority}`)]),
              '11rem',
            ),
          ]}
        />
      )}
    </Dialog>
  );
}
