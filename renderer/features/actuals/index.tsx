import { Library, Plus, Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { FileRef } from '../../../graph/contract/command.ts';
import { compare, matchRows, pastTasksOf, type Actuals, type Match } from '../../../graph/domain/actuals.ts';
import type { Line } from '../../../graph/domain/lines.ts';
import type { Run } from '../../../graph/domain/run.ts';
import { call } from '../../api.ts';
import { useFormat } from '../../i18n.ts';
import { notify, reportError } from '../../stores/notices.ts';
import { selectTask, useFigures } from '../../stores/run.ts';
import { Button } from '../../ui/button.tsx';
import { FileButton } from '../../ui/files.tsx';
import { ActionBar, Stat } from '../../ui/layout.tsx';
import { focusCell } from '../../ui/virtual-grid.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { useMessages } from './messages.ts';
import { Rows, signed } from './rows.tsx';
import { addToHistory, editActuals, editEntry, loadSheet, useSheet } from './sheet.ts';

export function ActualsPanel({ run }: { run: Run }): ReactNode {
  const say = useMessages();
  const sheet = useSheet();
  const { lines } = useFigures(run);
  const [found, setFound] = useState<Match[] | null>(null);
  useEffect(() => void loadSheet(run.id).catch(reportError), [run.id, run.name]);
  if (sheet?.id !== run.id) return null;
  const { actuals, history } = sheet;

  async function read([file]: FileRef[]): Promise<void> {
    if (file) setFound(matchRows(run.scope.tasks, actuals, await call('actuals.readFile', { file })));
  }

  function addOutside(): void {
    const id = crypto.randomUUID();
    flushSync(() => {
      editEntry(id, {});
      selectTask(id);
    });
    focusCell(id, 'title');
  }

  return (
    <div className="flex min-h-0 grow flex-col">
      <Figures lines={lines} actuals={actuals} />
      <div className="flex h-10 shrink-0 items-center gap-0.5 border-b px-2">
        <FileButton variant="quiet" icon={Upload} accept=".csv,.tsv,.txt,.xlsx" onFiles={read}>
          {say.import}
        </FileButton>
        <Button variant="quiet" icon={Plus} onClick={addOutside}>
          {say.addOutside}
        </Button>
        <label
          className="ml-auto flex items-center gap-2 whitespace-nowrap text-muted"
          title={say.finishedHint}
        >
          {say.finishedOn}
          <input
            type="date"
            max="9999-12-31"
            className="input h-7 w-auto text-ink"
            value={actuals.completed ?? ''}
            onChange={({ target }) =>
              editActuals((actuals) => ({ ...actuals, completed: target.value || null }))
            }
          />
        </label>
      </div>
      <Rows lines={lines} actuals={actuals} />
      <ActionBar note={say.history[history]}>
        <Button
          variant={history === 'current' ? 'secondary' : 'primary'}
          icon={Library}
          disabled={history === 'none' && pastTasksOf(run, actuals).length === 0}
          onClick={async () => notify(say.changed(await addToHistory(run.id)))}
        >
          {history === 'none' ? say.addToHistory : say.updateHistory}
        </Button>
      </ActionBar>
      {found && <ImportDialog found={found} tasks={run.scope.tasks} onClose={() => setFound(null)} />}
    </div>
  );
}

function Figures({ lines, actuals }: { lines: Line[]; actuals: Actuals }): ReactNode {
  const say = useMessages();
  const format = useFormat();
  const { tasks, quoted, actual, unquoted, ranged, withinRange } = compare(lines, actuals);
  const over = actual + unquoted - quoted;
  return (
    <section aria-label={say.comparison} className="flex h-22 shrink-0 items-center gap-10 border-b px-4">
      {tasks === 0 && unquoted === 0 ? (
        <div>
          <h2 className="font-semibold">{say.emptyTitle}</h2>
          <p className="text-muted">{say.emptyHint}</p>
        </div>
      ) : (
        <>
          <Stat label={say.quoted} value={format.hours(quoted)} hint={say.compared(tasks, lines.length)} />
          <Stat
            label={say.actual}
            value={format.hours(actual + unquoted)}
            hint={unquoted > 0 ? say.withUnquoted(format.hours(unquoted)) : say.sameTasks}
          />
          <Stat
            label={say.difference}
            value={signed(over, format.hours)}
            hint={quoted > 0 && say.ofQuoted(signed(over / quoted, format.percent))}
          />
          {ranged > 0 && (
            <Stat label={say.withinRange} value={say.outOf(withinRange, ranged)} hint={say.eightInTen} />
          )}
        </>
      )}
    </section>
  );
}
