import type { ReactNode } from 'react';
import type { HistoryFilter, ProjectSummary } from '../../../graph/contract/history.ts';
import { useSay } from '../../i18n.ts';
import { DateField, Select, TextField } from '../../ui/fields.tsx';

interface Props {
  projects: ProjectSummary[];
  filter: HistoryFilter;
  onChange: (filter: HistoryFilter) => void;
}

export function Filters({ projects, filter, onChange }: Props): ReactNode {
  const say = useSay();
  // As JSON, so that no project (blank) differs from all projects (null).
  const options = projects.map(({ name, excluded }): [string, string] => [
    JSON.stringify(name),
    `${name || say('history.noProject')}${excluded ? ` (${say('history.leftOut')})` : ''}`,
  ]);
  return (
    <div role="search" className="flex shrink-0 gap-3 border-b px-5 py-3">
      <TextField
        className="grow"
        type="search"
        maxLength={500}
        label={say('history.search')}
        value={filter.text}
        onChange={(text) => onChange({ ...filter, text })}
      />
      <Select
        className="w-56"
        label={say('history.project')}
        value={JSON.stringify(filter.project)}
        options={[['null', say('history.allProjects')], ...options]}
        onChange={(project) => onChange({ ...filter, project: JSON.parse(project) })}
      />
      <DateField
        label={say('history.from')}
        value={filter.from}
        onChange={(from) => onChange({ ...filter, from })}
      />
      <DateField label={say('history.to')} value={filter.to} onChange={(to) => onChange({ ...filter, to })} />
    </div>
  );
}
