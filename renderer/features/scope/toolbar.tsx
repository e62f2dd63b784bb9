import { Plus, Undo2 } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { matcherOf } from '../../../graph/domain/text/text-match.ts';
import { useSay } from '../../i18n.ts';
import { useOpenRun } from '../../stores/run.ts';
import { Button } from '../../ui/button.tsx';
import { showKeys } from '../../ui/keys.ts';
import { Menu } from '../../ui/menu.tsx';
import { addModule, addTask, COMMANDS, type CommandName } from './commands.ts';
import { currentSelection, moveCursor, undo, useEditor } from './editor.ts';
import { KEYS } from './keyboard.ts';

interface Props {
  editable: boolean;
  cursor: 'task' | 'module' | undefined;
}

export const Toolbar = memo(function Toolbar({ editable, cursor }: Props): ReactNode {
  const say = useSay();
  const canUndo = useOpenRun(({ run }) => !!run?.undo.past.length);
  const canRedo = useOpenRun(({ run }) => !!run?.undo.future.length);
  const onSelection = (Object.keys(COMMANDS) as CommandName[]).map((name) => ({
    label: say(`scope.commands.${name}`),
    shortcut: showKeys(COMMANDS[name].keys),
    disabled: !cursor || (cursor === 'module' && (name === 'describe' || name === 'split')),
    run: () => COMMANDS[name].run(currentSelection()),
  }));
  const choices = [
    {
      label: say('scope.addModule'),
      shortcut: showKeys(KEYS.addModule),
      run: () => addModule(say('scope.newModule')),
    },
    {
      label: say('scope.redo'),
      shortcut: showKeys(KEYS.redo),
      disabled: !canRedo,
      run: () => undo('future'),
    },
    { label: say('scope.shortcuts'), run: () => useEditor.setState({ dialog: 'shortcuts' }) },
  ];

  return (
    <div className="flex h-10 shrink-0 items-center gap-0.5 border-b px-2">
      {editable && (
        <>
          <Button variant="quiet" icon={Plus} onClick={addTask}>
            {say('scope.addTask')}
          </Button>
          <Button
            variant="quiet"
            icon={Undo2}
            label={say('scope.undo')}
            disabled={!canUndo}
            onClick={() => undo('past')}
          />
          <Menu label={say('scope.actions')} choices={[...onSelection, ...choices]} />
        </>
      )}

      <FindTask />
    </div>
  );
});

/** Typing goes to the first match, and Enter to the next. */
function FindTask(): ReactNode {
  const say = useSay();
  const [query, setQuery] = useState('');
  const [missing, setMissing] = useState(false);

  function find(words: string, from: 'top' | 'cursor'): void {
    const { rows, cursor } = currentSelection();
    const matches = matcherOf(words);
    const start = from === 'top' ? 0 : rows.findIndex((row) => row === cursor) + 1;
    const found = [...rows.slice(start), ...rows.slice(0, start)].find((row) =>
      matches(row.kind === 'task' ? `${row.task.title} ${row.task.description}` : row.module),
    );
    setQuery(words);
    setMissing(!found && rows.length > 0);
    if (found && words.trim()) moveCursor(found.key);
  }

  return (
    <input
      type="search"
      aria-label={say('scope.findTask')}
      aria-invalid={missing}
      placeholder={say('scope.findTask')}
      className="input ml-auto h-7 max-w-44 aria-invalid:line-through aria-invalid:outline-red"
      value={query}
      onChange={(event) => find(event.target.value, 'top')}
      onKeyDown={(event) => event.key === 'Enter' && find(query, 'cursor')}
    />
  );
}
