import type { ReactNode } from 'react';
import { call } from '../../api.ts';
import { useQuery } from '../../hooks.ts';
import { useFormat, useLocalise } from '../../i18n.ts';
import { Button } from '../../ui/button.tsx';
import { Progress, StatusStrip, ToneIcon } from '../../ui/status.tsx';
import { useMessages } from './messages.ts';

export function SearchStatus(): ReactNode {
  const say = useMessages();
  const format = useFormat();
  const localise = useLocalise();
  const { data: status } = useQuery('search.status', undefined, ['search.statusChanged']);
  if (!status) return null;
  const { modelInstalled, problem, progress } = status;

  if (!modelInstalled)
    return (
      <StatusStrip role="status">
        <ToneIcon tone="amber" />
        {say.modelMissing}
      </StatusStrip>
    );
  if (problem)
    return (
      <StatusStrip role="alert">
        <ToneIcon tone="red" />
        <span className="grow">
          {say.embeddingStopped} {localise(problem.text)}
        </span>
        <Button variant="quiet" onClick={() => call('search.index')}>
          {say.retry}
        </Button>
      </StatusStrip>
    );
  return (
    progress && (
      <StatusStrip>
        <span className="font-medium text-ink">{say.embedding}</span>
        <div className="w-32">
          <Progress label={say.embedding} ratio={progress.done / progress.total} />
        </div>
        <span className="tabular-nums">
          {say.embedded(format.number(progress.done), format.number(progress.total))}
        </span>
      </StatusStrip>
    )
  );
}
