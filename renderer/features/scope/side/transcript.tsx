import { Plus } from 'lucide-react';
import {
  memo,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { markQuotes, taskFromWords, type TranscriptLine } from '../../../../graph/domain/scope/passages.ts';
import type { Task } from '../../../../graph/domain/scope/scope.ts';
import { matcherOf } from '../../../../graph/domain/text/text-match.ts';
import { useSay } from '../../../i18n.ts';
import { reportError } from '../../../stores/notices.ts';
import { playQuote } from '../../../stores/playback.ts';
import { selectTask, useOpenRun } from '../../../stores/run.ts';
import { Button } from '../../../ui/button.tsx';
import { addTasks } from '../commands.ts';
import { moveCursor, useEditor } from '../editor.ts';
import { selectedWords, selectNextSentence, useHasSelectedWords } from './selected-words.ts';

interface Props {
  text: string;
  tasks: Task[];
  suggestions: Task[];
  editable: boolean;
}

/** Most edits change no quote, and so leave the transcript as it is drawn. */
function sameQuotes(one: Props, other: Props): boolean {
  const quotes = new Map(one.tasks.map(({ id, quote }) => [id, quote]));
  const quoting = (tasks: Task[]): number => tasks.filter((task) => task.quote).length;
  return (
    one.text === other.text &&
    one.editable === other.editable &&
    one.suggestions.map(({ id }) => id).join() === other.suggestions.map(({ id }) => id).join() &&
    quoting(one.tasks) === quoting(other.tasks) &&
    other.tasks.every(({ id, quote }) => !quote || quotes.get(id) === quote)
  );
}

export const Transcript = memo(function Transcript({ text, tasks, suggestions, editable }: Props): ReactNode {
  const say = useSay();
  const page = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState('');
  const selectedId = useDeferredValue(useOpenRun((state) => state.selectedTaskId));
  const hasWords = useHasSelectedWords(page, text);
  const lines = useMemo(() => markQuotes(text, tasks, suggestions), [text, tasks, suggestions]);
  const found = useMemo(() => {
    const matches = matcherOf(query);
    return new Set(
      lines.filter((line) => matches(line.speaker + line.passages.map((part) => part.text).join(''))),
    );
  }, [lines, query]);

  useEffect(() => {
    const quote = page.current?.querySelector('[aria-current=true]');
    const [box, view] = [quote?.getBoundingClientRect(), page.current?.getBoundingClientRect()];
    if (box && view && (box.top < view.top || box.bottom > view.bottom))
      quote?.scrollIntoView({ block: 'center' });
  }, [selectedId]);

  function addSelected(): void {
    const words = selectedWords(page.current, text);
    if (!words) return;
    getSelection()?.removeAllRanges();
    addTasks([taskFromWords(words)], 'select');
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Enter') addSelected();
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') selectNextSentence(event);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div
        ref={page}
        role="region"
        aria-label={say('scope.transcript')}
        tabIndex={0}
        className="min-h-0 grow overflow-auto contain-strict px-4 py-2 leading-relaxed wrap-break-word whitespace-pre-wrap"
        onKeyDown={editable ? onKeyDown : undefined}
      >
        {lines.map((line) => {
          const current = line.passages.some(({ taskIds }) => selectedId && taskIds.includes(selectedId));
          return (
            (current || found.has(line)) && (
              <Line key={line.start} line={line} selectedId={current ? selectedId : null} />
            )
          );
        })}
        {found.size === 0 && <p className="py-2 text-muted">{say('scope.notSaid')}</p>}
      </div>
      <div className="flex h-10 shrink-0 items-center gap-2 border-t px-2">
        <input
          type="search"
          aria-label={say('scope.findWords')}
          placeholder={say('scope.findWords')}
          className="input h-7"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        {editable && (
          <Button
            variant={hasWords ? 'primary' : 'secondary'}
            className="h-7!"
            icon={Plus}
            disabled={!hasWords}
            title={say('scope.fromSelectionHint')}
            onClick={addSelected}
          >
            {say('scope.fromSelection')}
          </Button>
        )}
      </div>
    </>
  );
}, sameQuotes);

interface LineProps {
  line: TranscriptLine;
  selectedId: string | null;
}

/** A new quote makes every line anew, and changes few of them. */
function sameMarks(one: LineProps, other: LineProps): boolean {
  const sameLine = one.line === other.line || JSON.stringify(one.line) === JSON.stringify(other.line);
  return sameLine && one.selectedId === other.selectedId;
}

const Line = memo(function Line({ line, selectedId }: LineProps): ReactNode {
  /** Where several tasks quote the same words, each click goes to the next of them. */
  function selectQuoting(taskIds: string[]): void {
    const next = taskIds[(taskIds.indexOf(selectedId ?? '') + 1) % taskIds.length];
    if (!next || !getSelection()?.isCollapsed) return;
    moveCursor(next);
    playQuote(next).catch(reportError);
  }

  return (
    <div
      data-start={line.start}
      className={`py-1 [contain-intrinsic-size:auto_4rem] [content-visibility:auto] ${line.heading && 'font-semibold'}`}
    >
      {/* A selection counts its offsets over the whole line. */}
      <span hidden>{line.heading}</span>
      <span className="font-medium text-muted">{line.speaker}</span>
      {line.passages.map(({ text, taskIds, suggestionId }, index) =>
        suggestionId ? (
          <Uncovered key={index} id={suggestionId}>
            {text}
          </Uncovered>
        ) : taskIds.length === 0 ? (
          text
        ) : (
          <mark
            key={index}
            aria-current={selectedId !== null && taskIds.includes(selectedId)}
            className="cursor-pointer rounded-xs bg-transparent text-inherit underline decoration-line-strong underline-offset-3 aria-[current=true]:bg-accent-soft aria-[current=true]:text-accent aria-[current=true]:decoration-accent"
            onClick={() => selectQuoting(taskIds)}
          >
            {text}
          </mark>
        ),
      )}
    </div>
  );
}, sameMarks);

/** Words that sound like a wish and have no line. A click leads to them in the tray. */
function Uncovered({ id, children }: { id: string; children: string }): ReactNode {
  function openTray(): void {
    if (!getSelection()?.isCollapsed) return;
    selectTask(id);
    useEditor.setState({ side: 'tray' });
  }
  return (
    <mark
      title={useSay()('scope.tray.mark')}
      className="cursor-pointer bg-transparent text-inherit underline decoration-amber decoration-dotted decoration-2 underline-offset-3"
      onClick={openTray}
    >
      {children}
    </mark>
  );
}
