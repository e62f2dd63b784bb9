import { AudioLines } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '../../api.ts';
import { useSay } from '../../i18n.ts';
import { refresh, useAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { StatusStrip } from '../../ui/status.tsx';

/** Sound that a restore has parted from its estimate is never out of sight for longer than one sitting. */
export function SoundLeftBehind(): ReactNode {
  const say = useSay();
  const left = useAnswer('recordings.leftBehind') ?? [];
  const [choice, setChoice] = useState<'drop' | 'later' | null>(null);
  if (left.length === 0 || choice === 'later') return null;
  const names = left.map((name) => name || say('recordings.behind.unnamed')).join(', ');

  return (
    <StatusStrip role="status">
      <AudioLines size={14} className="shrink-0" />
      <span className="grow">{say('recordings.behind', { names })}</span>
      <Button variant="quiet" onClick={() => setChoice('drop')}>
        {say('recordings.drop')}
      </Button>
      <Button variant="quiet" onClick={() => setChoice('later')}>
        {say('recordings.behind.later')}
      </Button>
      {choice === 'drop' && (
        <Confirm
          title={say('recordings.behind.title')}
          confirm={say('recordings.drop')}
          onConfirm={() => call('recordings.dropLeftBehind').then(() => refresh('recordings.leftBehind'))}
          onClose={() => setChoice(null)}
        >
          {say('recordings.behind.hint', { names })}
        </Confirm>
      )}
    </StatusStrip>
  );
}
