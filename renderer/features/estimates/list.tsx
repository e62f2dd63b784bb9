import { FileText, Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { STAGES, type Stage } from '../../../graph/domain/estimate/deal.ts';
import { expiryState, isDeal } from '../../../graph/domain/estimate/pipeline.ts';
import type { RunSummary } from '../../../graph/domain/estimate/run.ts';
import { dayOf } from '../../../graph/domain/pricing/calendar.ts';
import { fold } from '../../../graph/domain/text/words.ts';
import { useReturn } from '../../hooks.ts';
import { refresh, useAnswer } from '../../queries.ts';
import { useSay } from '../../i18n.ts';
import { navigate } from '../../stores/route.ts';
import { Button } from '../../ui/button.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Empty, Screen } from '../../ui/layout.tsx';
import { Menu } from '../../ui/menu.tsx';
import { Callout } from '../../ui/status.tsx';
import { ClientsDialog } from './pipeline/clients-dialog.tsx';
import { ResultsDialog } from './pipeline/results-dialog.tsx';
import { PipelineTable } from './pipeline/table.tsx';
import { Totals } from './pipeline/totals.tsx';
import { SampleMeetings } from './sample-meetings.tsx';

type Filter = Stage | 'expiring' | '';

export function EstimateList({ onNew }: { onNew: () => void }): ReactNode {
  const runs = useAnswer('runs.list');
  const title = useSay()('estimates.title');
  useReturn(() => refresh('runs.list'));
  if (runs?.length) return <Pipeline runs={runs} onNew={onNew} />;
  return <Screen title={title}>{runs && <NoEstimates onNew={onNew} />}</Screen>;
}

function Pipeline({ runs, onNew }: { runs: RunSummary[]; onNew: () => void }): ReactNode {
  const say = useSay();
  const [search, setSearch] = useState('');
  const [filter, setFilter] = useState<Filter>('');
  const [owner, setOwner] = useState('');
  const [dialog, setDialog] = useState<'clients' | 'results' | null>(null);
  const today = dayOf();
  const deals = useMemo(() => runs.filter(isDeal), [runs]);
  const texts = useMemo(
    () => deals.map(({ name, client, deal }) => fold(`${name} ${client} ${deal.owner}`)),
    [deals],
  );
  const expiring = useMemo(
    () => new Set(deals.filter((run) => expiryState(run, today) === 'soon')),
    [deals, today],
  );
  const owners = [...new Set(deals.map(({ deal }) => deal.owner))].filter(Boolean).sort();

  const words = fold(search).split(/\s+/);
  const shown = deals.filter(
    (run, index) =>
      (filter === 'expiring' ? expiring.has(run) : !filter || run.deal.stage === filter) &&
      (!owner || run.deal.owner === owner) &&
      words.every((word) => texts[index]?.includes(word)),
  );
  const actions = (
    <>
      <TextField
        type="search"
        label={say('estimates.search')}
        placeholder={say('estimates.search')}
        hideLabel
        value={search}
        onChange={setSearch}
        className="w-60"
      />
      {(expiring.size > 0 || deals.some(({ deal }) => deal.stage !== 'draft')) && (
        <Select<Filter>
          label={say('pipeline.columns.stage')}
          hideLabel
          value={filter}
          options={[
            ['', say('pipeline.everyStage')],
            ...STAGES.map((stage) => [stage, say(`pipeline.stages.${stage}`)] as const),
            ['expiring', say('pipeline.expiring')],
          ]}
          onChange={setFilter}
        />
      )}
      {owners.length > 1 && (
        <Select
          label={say('pipeline.columns.owner')}
          hideLabel
          value={owner}
          options={[['', say('pipeline.everyOwner')], ...owners.map((name) => [name, name] as const)]}
          onChange={setOwner}
        />
      )}
      <Menu
        label={say('pipeline.more')}
        choices={(['clients', 'results'] as const).map((name) => ({
          label: say(`pipeline.${name}`),
          run: () => setDialog(name),
        }))}
      />
      <Button variant="primary" icon={Plus} onClick={onNew}>
        {say('estimates.newEstimate')}
      </Button>
    </>
  );
  return (
    <Screen title={say('estimates.title')} actions={actions}>
      {expiring.size > 0 && filter !== 'expiring' && (
        <div className="border-b px-5 py-2">
          <Callout
            tone="amber"
            actions={<Button onClick={() => setFilter('expiring')}>{say('pipeline.show')}</Button>}
          >
            {say('pipeline.aboutToExpire', { count: expiring.size })}
          </Callout>
        </div>
      )}
      <PipelineTable all={deals} runs={shown} today={today} />
      <Totals runs={shown} />
      {dialog === 'clients' && <ClientsDialog runs={runs} onClose={() => setDialog(null)} />}
      {dialog === 'results' && <ResultsDialog runs={shown} onClose={() => setDialog(null)} />}
    </Screen>
  );
}

function NoEstimates({ onNew }: { onNew: () => void }): ReactNode {
  const say = useSay();
  const meetings = useAnswer('sample.meetings');
  if (!meetings) return null;
  const ownActions = (
    <>
      <Button onClick={() => navigate({ screen: 'import' })}>{say('estimates.importHistory')}</Button>
      <Button variant="primary" icon={Plus} onClick={onNew}>
        {say('estimates.newEstimate')}
      </Button>
    </>
  );
  return (
    <Empty
      icon={FileText}
      title={say('estimates.emptyTitle')}
      actions={meetings.length > 0 ? <SampleMeetings /> : ownActions}
    >
      {meetings.length > 0 ? say('estimates.emptySample') : say('estimates.emptyText')}
    </Empty>
  );
}
