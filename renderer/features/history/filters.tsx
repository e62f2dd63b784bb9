import { memo, type ReactNode } from 'react';
import type { HistoryFilter, ProjectSummary } from '../../../graph/contract/history.ts';
import { useSay } from '../../i18n.ts';
import { DateField, Select, TextField } from '../../ui/fields.tsx';

interface Props {
  projects: ProjectSummary[];
  filter: HistoryFilter;
  change: (fields: Partial<HistoryFilter>) => void;
}

export function Filters({ projects, filter, change }: Props): ReactNode {
  const say = useSay();
  return (
    <div role="search" className="flex shrink-0 gap-3 border-b px-5 py-3">
      <TextField
        className="grow"
        type="search"
        maxLength={500}
        label={say('history.search')}
        value={filter.text}
        onChange={(text) => change({ text })}
      />
      <ProjectSelect projects={projects} project={filter.project} change={change} />
      <DateField label={say('history.from')} value={filter.from} onChange={(from) => change({ from })} />
      <DateField label={say('history.to')} value={filter.to} onChange={(to) => change({ to })} />
    </div>
  );
}

/** A firm may have a thousand projects, which a keystroke in the search must not draw again. */
const ProjectSelect = memo(function ProjectSelect({
  projects,
  project,
  change,
}: Omit<Props, 'filter'> & Pick<HistoryFilter, 'project'>): ReactNode {
  const say = useSay();
  // As JSON, so that no project (blank) differs from all projects (null).
  const options = projects.map(({ name, excluded }): [string, string] => [
    JSON.stringify(name),
    `${name || say('history.noProject')}${excluded ? ` (${say('history.leftOut')})` : ''}`,
  ]);
  return (
    <Select
      className="w-56"
      label={say('history.project')}
      value={JSON.stringify(project)}
      options={[['null', say('history.allProjects')], ...options]}
      onChange={(chosen) => change({ project: JSON.parse(chosen) })}
    />
  );
});
