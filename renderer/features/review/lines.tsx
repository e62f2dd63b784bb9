import { max, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { byUncertainty } from '../../../graph/domain/hours/attention.ts';
import { quotedSum, type Line } from '../../../graph/domain/hours/lines.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { Badge } from '../../ui/status.tsx';
import { Cell, focusCell, Header, rowKeyAt, VirtualGrid } from '../../ui/virtual-grid.tsx';
import { decide } from './decisions.ts';
import { isOpen, type Group } from './groups.ts';
import { LineRow, ROW_BUTTON } from './line-row.tsx';
import type { View } from './use-view.ts';

interface Props {
  lines: Line[];
  telling: Line[];
  view: View;
  editable: boolean;
  selectedId: string | null;
  onSelect: (id: string) => void;
}

type Row = { key: string; group: Group } | { key: string; line: Line };

export function Lines({ lines, telling, view, editable, selectedId, onSelect }: Props): ReactNode {
  const say = useSay();
  const scale = max(lines, (line) => line.hours?.p90) ?? 1;
  const shares = new Map(byUncertainty(lines).map(({ line, share }) => [line.id, share]));
  const rows = view.groups.flatMap((group): Row[] => [
    { key: group.key, group },
    ...group.shown.map((line) => ({ key: line.id, line })),
  ]);
  return (
    <VirtualGrid
      label={say('review.lines')}
      rows={rows}
      columns="grid-cols-[minmax(0,1fr)_6.5rem_3.25rem_5.25rem_3.75rem_4.75rem]"
      headers={
        <>
          <Header>{say('review.task')}</Header>
          <Header>{say('review.restsOn')}</Header>
          <Header className="text-right" title={say('review.riskHint')}>
            {say('review.risk')}
          </Header>
          <Header className="text-right" title={say('review.rangeHint')}>
            {say('review.range')}
          </Header>
          <Header className="text-right">{say('review.hours')}</Header>
          <Header className="text-right" title={say('scope.ownEstimateHint')}>
            {say('review.yours')}
          </Header>
        </>
      }
      activeKey={selectedId}
      onActivate={(key) => view.ranking.has(key) && onSelect(key)}
      onClick={({ target }) => selectedId && rowKeyAt(target) === selectedId && onSelect(selectedId)}
      hasCell={(row) => 'line' in row}
      rowClass={(row) => ('group' in row ? 'bg-canvas' : '')}
    >
      {(row, tabIndex) =>
        'group' in row ? (
          <Heading group={row.group} {...{ shares, editable }} />
        ) : (
          <LineRow
            line={row.line}
            share={shares.get(row.key)}

            telling={telling.includes(row.line)}
            withModule={view.order !== 'module'}
            {...{ scale, editable, tabIndex }}
          />
        )
      }
    </VirtualGrid>
  );
}

interface HeadingProps {
  group: Group;
  shares: Map<string, number>;
  editable: boolean;
}

function Heading({ group: { heading, lines, shown }, shares, editable }: HeadingProps): ReactNode {
  const say = useSay();
  const format = useFormat();
  const rank = 'rank' in heading ? heading.rank : null;
  const name =
    'rank' in heading ? say(`review.ranks.${heading.rank}`) : heading.module || say('review.noModule');
  const counted = shown.filter((line) => !line.optional);
  const known = counted.length > 0 && counted.every((line) => line.hours);
  // A red line is never accepted along with others.
  const open = shown.filter((line) => isOpen(line) && line.hours && line.unsettled === (rank === 'red'));
  const acceptable = editable && (rank === 'rest' ? open.length > 0 : rank === 'red' && open.length > 1);

  function accept(): void {
    const ids = open.map(({ id }) => id);
    // The button that was pressed is about to go.
    focusCell(ids[0] ?? '', 'title');
    decide(ids, { accepted: true });
  }

  return (
    <>
      <Cell className="col-span-2 gap-2! px-1.5">
        <span className="truncate font-semibold">{name}</span>
        {shown.length < lines.length ? (
          <Badge>{say('review.partial', { shown: shown.length, all: lines.length })}</Badge>
        ) : (
          <span className="text-xs text-muted tabular-nums">{lines.length}</span>
        )}
        {acceptable && (
          <button type="button" className={ROW_BUTTON} onClick={accept}>
            {say(rank === 'red' ? 'review.acceptPlaceholders' : 'review.acceptRest', { count: open.length })}
          </button>
        )}
      </Cell>
      <Cell className="justify-end px-1.5 text-xs font-medium tabular-nums">
        {known && format.percent(sum(counted, ({ id }) => shares.get(id)))}
      </Cell>
      <Cell className="col-span-2 justify-end px-1.5 font-semibold tabular-nums">
        {known ? format.quoted(quotedSum(counted)) : '–'}
      </Cell>
    </>
  );
}
