import type { ReactNode } from 'react';
import { call } from '../../api.ts';
import { useQuery } from '../../hooks.ts';
import { useFormat, useLocalise } from '../../i18n.ts';
import { Button } from '../../ui/button.tsx';
import { Progress, ToneIcon } from '../../ui/status.tsx';
import { useMessages } from './messages.ts';

const STRIP = 'flex min-h-8 shrink-0 items-center gap-2 border-t px-4 text-xs text-muted';

export function SearchStatus(): ReactNode {
  const say = useMessages();
  const format = useFormat();
  const localise = useLocalise();
  const { data: status } = useQuery('search.status', undefined, ['search.statusChanged']);
  if (!status) return null;
  const { modelInstalled, problem, progress } = status;

  if (!modelInstalled)
    return (
      <div role="status" className={STRIP}>
        <ToneIcon tone="amber" />
        {say.modelMissing}
      </div>
    );
  if (problem)
    return (
      <div role="alert" className={STRIP}>
        <ToneIcon tone="red" />
        <span className="grow">
          {say.embeddingStopped} {localise(problem.text)}
        </span>
        <Button variant="quiet" onClick={() => call('search.index')}>
          {say.retry}
        </Button>
      </div>
    );
  const count = (tasks: number): string => format.number(tasks);
  return (
    progress && (
      <div className={STRIP}>
        <span className="font-medium text-ink">{say.embedding}</span>
        <div className="w-32">
          <Progress label={say.embedding} ratio={progress.done / progress.total} />
        </div>
        <span className="tabular-nums">{say.embedded(count(progress.done), count(progress.total))}</span>
      </div>
    )
  );
}
