import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '../../api.ts';
import { useAnswer } from '../../queries.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { Button } from '../../ui/button.tsx';
import { useSaveAs } from '../../ui/files.tsx';
import { Section } from '../../ui/layout.tsx';
import { Badge } from '../../ui/status.tsx';

const PAGE = 20;

export function Proposals(): ReactNode {
  const say = useSay();
  const format = useFormat();
  const saveAs = useSaveAs();
  const [limit, setLimit] = useState(PAGE);
  const revisions = useAnswer('team.revisions', { limit: limit + 1 }) ?? [];
  if (revisions.length === 0) return null;
  return (
    <Section title={say('team.proposals')} hint={say('team.proposalsHint')}>
      <ul className="card divide-y">
        {revisions.slice(0, limit).map(({ id, author, title, client, version, date, draft }) => {
          const name = `${title} v${version}`;
          const save = (): Promise<void> =>
            saveAs(`${name}.pdf`, (file, acceptFlags) =>
              call('revisions.export', { revisionId: id, format: 'pdf', file, acceptFlags }),
            );
          return (
            <li key={id} className="flex items-center gap-3 py-1 pr-1.5 pl-3">
              <span className="w-36 shrink-0 truncate font-medium">{author}</span>
              <span className="min-w-0 grow truncate">
                {title} <span className="text-muted">{client && `· ${client}`}</span>
              </span>
              {draft && <Badge tone="amber">{say('team.draft')}</Badge>}
              <Badge>v{version}</Badge>
              <time className="shrink-0 text-muted tabular-nums">{format.date(date)}</time>
              <Button
                variant="quiet"
                icon={Download}
                label={say('team.savePdf', { title: name })}
                onClick={save}
              />
            </li>
          );
        })}
      </ul>
      {revisions.length > limit && (
        <Button className="self-start" onClick={() => setLimit(limit + PAGE)}>
          {say('team.showMore')}
        </Button>
      )}
    </Section>
  );
}
