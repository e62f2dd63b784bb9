import { CornerUpLeft, Plus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { placeBelow } from '../../../graph/domain/outline.ts';
import type { Exclusion, Scope, Task } from '../../../graph/domain/scope.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { currentSelection, edit, goTo, useEditor } from './editor.ts';
import { useMessages } from './messages.ts';

interface Props {
  scope: Scope;
  editable: boolean;
}

const PAGE = 'flex min-h-0 grow flex-col gap-5 overflow-auto p-3';

export function Exclusions({ scope: { excluded }, editable }: Props): ReactNode {
  const say = useMessages();

  function include({ id }: Exclusion): void {
    const { rows, cursor } = currentSelection();
    const was = lastSeenAsTask(id);
    const into = crypto.randomUUID();
    edit({ kind: 'include', id, into, at: placeBelow(rows, cursor?.key ?? null), was });
    goTo(was?.id ?? into);
  }

  return (
    <div className={PAGE}>
      <NoteList<Exclusion>
        words={say.lists.excluded}
        editable={editable}
        items={excluded}
        textOf={(item) => item.title}
        withText={(title, item) => ({
          id: crypto.randomUUID(),
          quote: null,
          reason: 'ruled_out',
          ...item,
          title,
        })}
        onChange={(excluded, step) => edit({ kind: 'set', fields: { excluded } }, step)}
      >
        {(item, replace) => (
          <>
            {item.quote && <q className="line-clamp-3 px-1.5 text-xs text-muted">{item.quote}</q>}
            <div className="flex items-center pb-2 text-xs">
              <select
                aria-label={say.reason}
                className="input-quiet field-sizing-content text-muted"
                value={item.reason}
                disabled={!editable}
                onChange={(event) => replace({ ...item, reason: event.target.value as Exclusion['reason'] })}
              >
                <option value="ruled_out">{say.reasons.ruled_out}</option>
                <option value="deferred">{say.reasons.deferred}</option>
              </select>
              {editable && (
                <Button variant="quiet" icon={CornerUpLeft} onClick={() => include(item)}>
                  {say.include}
                </Button>
              )}
            </div>
          </>
        )}
      </NoteList>
    </div>
  );
}

/** An exclusion holds only a title and a quote; the undo steps still have the rest. */
function lastSeenAsTask(id: string): Task | undefined {
  const taskIn = ({ scope }: { scope: Scope }): Task | undefined =>
    scope.tasks.find((task) => task.id === id);
  if (taskIn(currentSelection())) return undefined;
  const step = useEditor.getState().timeline.past.findLast(taskIn);
  return step && taskIn(step);
}

export function Notes({ scope, brief, editable }: Props & { brief: string }): ReactNode {
  const say = useMessages();
  return (
    <div className={PAGE}>
      {(['assumptions', 'questions'] as const).map((list) => (
        <NoteList<string>
          key={list}
          words={say.lists[list]}
          editable={editable}
          items={scope[list]}
          textOf={(note) => note}
          withText={(text) => text}
          onChange={(notes, step) => edit({ kind: 'set', fields: { [list]: notes } }, step)}
        />
      ))}
      <div className="grid grid-cols-2 gap-2 px-1.5">
        {(['deadline', 'budget'] as const).map((field) => (
          <TextField
            key={field}
            label={say[field]}
            value={scope[field] ?? ''}
            readOnly={!editable}
            onChange={(text) => edit({ kind: 'set', fields: { [field]: text || null } }, field)}
          />
        ))}
      </div>
      {brief && (
        <details className="px-1.5">
          <summary className="font-semibold">{say.brief}</summary>
          <p className="mt-1 wrap-break-word whitespace-pre-wrap text-muted">{brief}</p>
        </details>
      )}
    </div>
  );
}

interface ListProps<Item> {
  words: Record<'title' | 'hint' | 'item' | 'add' | 'remove', string>;
  editable: boolean;
  items: Item[];
  textOf: (item: Item) => string;
  /** With no item, makes a new one. */
  withText: (text: string, item?: Item) => Item;
  onChange: (items: Item[], step?: string) => void;
  /** What is shown under an item's text. */
  children?: (item: Item, replace: (item: Item) => void) => ReactNode;
}

function NoteList<Item>({
  words,
  editable,
  items,
  textOf,
  withText,
  onChange,
  children,
}: ListProps<Item>): ReactNode {
  const section = useRef<HTMLElement>(null);

  function changeAndFocus(changed: Item[], index: number): void {
    flushSync(() => onChange(changed));
    (
      section.current?.querySelectorAll('textarea')[index] ?? section.current?.querySelector('button')
    )?.focus();
  }
  const add = (index: number): void => changeAndFocus(items.toSpliced(index, 0, withText('')), index);
  const remove = (index: number): void => changeAndFocus(items.toSpliced(index, 1), Math.max(index - 1, 0));

  return (
    <section ref={section}>
      <div className="flex items-start pb-1 pl-1.5">
        <div className="grow">
          <h2 className="font-semibold">{words.title}</h2>
          <p className="text-xs text-muted">{words.hint}</p>
        </div>
        {editable && (
          <Button variant="quiet" icon={Plus} label={words.add} onClick={() => add(items.length)} />
        )}
      </div>
      <ul>
        {items.map((item, index) => (
          <li key={index} className="group border-t py-0.5">
            <div className="flex items-start">
              <textarea
                aria-label={`${words.item} ${index + 1}`}
                className="input-quiet field-sizing-content h-auto w-0 grow resize-none py-1"
                value={textOf(item)}
                readOnly={!editable}
                onChange={({ target }) =>
                  onChange(items.with(index, withText(target.value, item)), `${words.item}/${index}`)
                }
                onKeyDown={(event) => {
                  const emptied = event.key === 'Backspace' && !textOf(item) && !event.repeat;
                  if (!editable || event.nativeEvent.isComposing || (event.key !== 'Enter' && !emptied))
                    return;
                  event.preventDefault();
                  if (emptied) remove(index);
                  else add(index + 1);
                }}
              />
              {editable && (
                <Button
                  variant="quiet"
                  icon={X}
                  label={words.remove}
                  className="opacity-0 group-focus-within:opacity-100 group-hover:opacity-100"
                  onClick={() => remove(index)}
                />
              )}
            </div>
            {children?.(item, (changed) => onChange(items.with(index, changed)))}
          </li>
        ))}
      </ul>
    </section>
  );
}
