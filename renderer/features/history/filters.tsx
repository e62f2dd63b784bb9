import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { HistoryFilter, ProjectSummary } from '../../../graph/contract/history.ts';
import { DateField, Select, TextField } from '../../ui/fields.tsx';
import { useMessages } from './messages.ts';

const TYPING_PAUSE_MS = 150;

interface Props {
  projects: ProjectSummary[];
  filter: HistoryFilter;
  onChange: (filter: HistoryFilter) => void;
}

export function Filters({ projects, filter, onChange }: Props): ReactNode {
  const say = useMessages();
  const [text, setText] = useState(filter.text);
  const search = useEffectEvent(() => onChange({ ...filter, text }));
  useEffect(() => {
    const timer = setTimeout(search, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  // As JSON, so that no project (blank) differs from all projects (null).
  const options = projects.map(({ name, excluded }): [string, string] => [
    JSON.stringify(name),
    `${name || say.noProject}${excluded ? ` (${say.leftOut})` : ''}`,
  ]);
  return (
    <div role="search" className="flex shrink-0 gap-3 border-b px-5 py-3">
      <TextField
        className="grow"
        type="search"
        maxLength={500}
        label={say.search}
        value={text}
        onChange={setText}
      />
      <Select
        className="w-56"
        label={say.project}
        value={JSON.stringify(filter.project)}
        options={[['null', say.allProjects], ...options]}
        onChange={(project) => onChange({ ...filter, project: JSON.parse(project) })}
      />
      <DateField label={say.from} value={filter.from} onChange={(from) => onChange({ ...filter, from })} />
      <DateField label={say.to} value={filter.to} onChange={(to) => onChange({ ...filter, to })} />
    </div>
  );
}
