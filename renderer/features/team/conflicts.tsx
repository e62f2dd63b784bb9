import { useState, type ReactNode } from 'react';
import { nameOf } from '../../../graph/domain/settings/library.ts';
import type { Conflict } from '../../../graph/domain/team/status.ts';
import { call } from '../../api.ts';
import { useAnswer } from '../../queries.ts';
import { useFormat, useLanguage, useSay } from '../../i18n.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Section } from '../../ui/layout.tsx';
import { Badge } from '../../ui/status.tsx';
import { describeSides } from './describe-sides.ts';

const PAGE = 10;

export function Conflicts({ count }: { count: number }): ReactNode {
  const say = useSay();
  const [limit, setLimit] = useState(PAGE);
  const [confirming, setConfirming] = useState(false);
  const conflicts = useAnswer('team.conflicts', { limit }) ?? [];
  const keepAll = count > 1 && <Button onClick={() => setConfirming(true)}>{say('team.keepAll')}</Button>;
  return (
    <Section title={say('team.conflicts')} hint={say('team.conflictsHint')} actions={keepAll}>
      {conflicts.map((conflict) => (
        <ConflictCard key={`${conflict.kind}/${conflict.key}`} conflict={conflict} />
      ))}
      {count > limit && (
        <Button className="self-start" onClick={() => setLimit(limit + PAGE)}>
          {say('team.showMore')}
        </Button>
      )}
      {confirming && (
        <Confirm
          title={say('team.keepAll')}
          confirm={say('team.keep')}
          onConfirm={() => call('team.settleAll')}
          onClose={() => setConfirming(false)}
        >
          {say('team.keepAllWarning', { count })}
        </Confirm>
      )}
    </Section>
  );
}

function ConflictCard({ conflict }: { conflict: Conflict }): ReactNode {
  const say = useSay();
  const [format, language] = [useFormat(), useLanguage()];
  const { kind, key, sides } = conflict;
  const block = conflict.kind === 'block' && conflict.sides.find(({ value }) => value)?.value;
  const named = block ? nameOf(block, language) : say(`team.about.${kind}`);
  const subject = conflict.subject || (kind === 'rateCard' ? say('team.defaultCard') : named);
  const descriptions = describeSides(conflict, say, format);
  return (
    <div className="card">
      <div className="flex items-center gap-2 border-b px-3 py-1.5">
        <h3 className="grow truncate font-medium">{subject}</h3>
        <span className="eyebrow shrink-0">{say(`team.about.${kind}`)}</span>
      </div>
      <ul className="divide-y">
        {sides.map(({ id, author, writtenAt }, index) => {
          const action = index === 0 ? say('team.keep') : say('team.use');
          return (
            <li key={id} className="flex items-center gap-3 px-3 py-1.5">
              <div className="w-36 shrink-0">
                <div className="truncate">{author}</div>
                <time className="text-xs text-muted">{format.dateTime(writtenAt)}</time>
              </div>
              <div className="min-w-0 grow wrap-anywhere whitespace-pre-line">{descriptions[index]}</div>
              {index === 0 && <Badge tone="accent">{say('team.inUse')}</Badge>}
              <Button
                className="w-22"
                aria-label={say('team.whose', { action, author, subject })}
                onClick={() => call('team.settle', { kind, key, id })}
              >
                {action}
              </Button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
