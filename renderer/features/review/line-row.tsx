import {
  Check,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  Lock,
  MessageSquareText,
  PenLine,
  Ruler,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Hours } from '../../../graph/domain/hours/hours.ts';
import type { Line } from '../../../graph/domain/hours/lines.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { HoursInput } from '../../ui/hours-input.tsx';
import { Badge } from '../../ui/status.tsx';
import { Cell, focusCell } from '../../ui/virtual-grid.tsx';
import { decide, typeInto } from './decisions.ts';

export const ROW_BUTTON =
  'h-6 shrink-0 rounded-md border border-line-strong bg-surface px-1.5 text-xs font-medium hover:bg-hover';

/** Only what blocks validation is drawn as a warning, since most lines of a first quote are doubtful. */
const MARKS = {
  history: [CircleCheck, 'text-green'],
  doubtful: [CircleDashed, ''],
  reference: [Ruler, ''],
  own: [PenLine, 'text-accent'],
  fixed: [Lock, 'text-accent'],
  none: [CircleDashed, ''],
  unsettled: [CircleAlert, 'text-red'],
} satisfies Record<string, [LucideIcon, string]>;

function markOf({ unsettled, restsOn, signal }: Line): keyof typeof MARKS {
  if (unsettled) return 'unsettled';
  return restsOn === 'history' && signal !== 'green' ? 'doubtful' : restsOn;
}

interface Props {
  line: Line;
  /** Of the total's uncertainty. An optional line has none. */
  share: number | undefined;

  /** Its own hours would tell most. */
  telling: boolean;
  withModule: boolean;
  /** The hours at the right end of every range bar. */
  scale: number;
  editable: boolean;
  tabIndex: number;
}

export function LineRow({ line, share, telling, withModule, scale, editable, tabIndex }: Props): ReactNode {
  const say = useSay();
  const format = useFormat();
  const { id, title, module, note, hours, quoted, optional, unsettled } = line;
  const asked = editable && (unsettled || telling);

  function accept(): void {
    focusCell(id, 'title');
    decide([id], { accepted: true });
  }

  return (
    <>
      <Cell>
        <button
          type="button"
          data-cell="title"
          tabIndex={tabIndex}
          title={title}
          className="h-7 min-w-0 truncate rounded-md px-1.5 text-left"
          onClick={({ detail }) => detail === 0 && focusCell(id, 'hours')}
        >
          {title}
        </button>
        <span className="@container grow basis-0">
          {withModule && (
            <span className="block truncate text-xs text-muted @max-[4rem]:hidden">{module}</span>
          )}
        </span>
        {note && <MessageSquareText size={13} role="img" aria-label={note} className="shrink-0 text-muted" />}
        {optional && <Badge>{say('review.optional')}</Badge>}
        {line.accepted && line.ownEstimate === null && (
          <Check size={13} role="img" aria-label={say('review.accepted')} className="shrink-0 text-muted" />
        )}
        {editable && hours && unsettled && (
          <button
            type="button"
            data-cell="accept"
            tabIndex={tabIndex}
            title={say('review.acceptPlaceholder')}
            className={ROW_BUTTON}
            onClick={accept}
          >
            {say('review.accept')}
          </button>
        )}
      </Cell>
      <RestsOn mark={markOf(line)} />
      <Cell className="justify-end px-1.5 text-xs text-muted tabular-nums">
        {share ? format.percent(share) : ''}
      </Cell>
      <Cell className="justify-end px-1.5">
        {hours && hours.p10 < hours.p90 && <RangeBar hours={hours} scale={scale} />}
      </Cell>
      <Cell
        className={`justify-end px-1.5 tabular-nums ${unsettled ? 'text-red' : optional ? 'text-muted' : ''}`}
      >
        {quoted === null ? '?' : optional ? `(${format.quoted(quoted)})` : format.quoted(quoted)}
      </Cell>
      <Cell>
        <HoursInput
          data-cell="hours"
          label={say('review.yoursFor', { title })}
          className={asked ? 'input h-6.5' : 'input-quiet'}
          placeholder={asked ? '?' : '–'}
          value={line.ownEstimate}
          readOnly={!editable}
          tabIndex={tabIndex}
          onChange={(ownEstimate) => typeInto(id, { ownEstimate })}
        />
      </Cell>
    </>
  );
}

const RestsOn = memo(function RestsOn({ mark }: { mark: keyof typeof MARKS }): ReactNode {
  const say = useSay();
  const [Icon, colour] = MARKS[mark];
  return (
    <Cell className="px-1.5 text-xs text-muted">
      <Icon size={14} className={`shrink-0 ${colour}`} />
      <span className="truncate">{say(`review.restsOn.${mark}`)}</span>
    </Cell>
  );
});

function RangeBar({ hours, scale }: { hours: Hours; scale: number }): ReactNode {
  const format = useFormat();
  const share = (value: number): string => `${(100 * value) / scale}%`;
  return (
    <div className="w-full text-right text-xs whitespace-nowrap text-muted tabular-nums">
      {format.range(hours.p10, hours.p90)}
      <div className="mt-px h-0.75 rounded-full bg-line">
        <div
          className="h-full min-w-0.75 rounded-full bg-accent"
          style={{ marginLeft: share(hours.p10), width: share(hours.p90 - hours.p10) }}
        />
      </div>
    </div>
  );
}
