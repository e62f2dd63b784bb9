import type { ReactNode } from 'react';
import type { Line } from '../../../graph/domain/hours/lines.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { Checkbox, TextArea } from '../../ui/fields.tsx';
import { Callout } from '../../ui/status.tsx';
import { decide, typeInto } from './decisions.ts';
import { NOTICEABLE } from './pace.tsx';
import { Attempts, Precedents, type TaskProps } from './precedents.tsx';
import { ReferenceSize } from './reference.tsx';

export function TaskEvidence({ run, line, editable }: TaskProps): ReactNode {
  const { title, quote, estimate, rejected } = line;
  return (
    <div className="flex min-h-0 grow flex-col gap-4 overflow-auto p-4 [&>section]:gap-1.5">
      <div>
        <h2 className="font-semibold wrap-break-word">{title}</h2>
        {quote && <q className="mt-0.5 line-clamp-2 text-xs text-muted">{quote}</q>}
      </div>
      <Standing line={line} />
      <Decisions line={line} editable={editable} />
      {estimate.precedents.length + rejected.length > 0 && <Precedents {...{ run, line, editable }} />}
      {estimate.reference && <ReferenceSize reference={estimate.reference} />}
      {estimate.attempts.length > 0 && <Attempts attempts={estimate.attempts} />}
    </div>
  );
}

/** What the line is quoted at, where that comes from, and what is doubtful about it. */
function Standing({ line }: { line: Line }): ReactNode {
  const say = useSay();
  const format = useFormat();
  const { basis, restsOn, hours, quoted, estimate, signal, moved, ownEstimate } = line;
  if (!hours || quoted === null) return <Callout tone="red">{say('review.noHours')}</Callout>;
  const fromHistory = restsOn === 'history';
  const sentences = [
    say(`review.bases.${fromHistory && basis === 'recovered' ? basis : restsOn}`),
    ...(fromHistory ? estimate.doubts.map((doubt) => `${say(`review.weaknesses.${doubt}`)}.`) : []),
    !line.fixed && ownEstimate === estimate.madeWith && say('review.madeWith'),
    Math.abs(moved - 1) >= NOTICEABLE &&
      say('review.moved', { up: moved > 1, percent: format.percent(Math.abs(moved - 1)) }),
    line.cutDown && say('review.cutDown'),
    line.generic && restsOn !== 'reference' && say('review.genericRange'),
  ];
  const tone = line.unsettled ? 'red' : fromHistory && signal === 'green' ? 'green' : 'neutral';
  return (
    <Callout tone={tone}>
      <strong className="block font-semibold">
        {say(hours.p10 < hours.p90 ? 'review.quotedWithRange' : 'review.quotedAt', {
          hours: format.quotedHours(quoted),
          range: format.range(hours.p10, hours.p90),
        })}
      </strong>
      {sentences.filter(Boolean).join(' ')}
    </Callout>
  );
}

function Decisions({ line, editable }: Omit<TaskProps, 'run'>): ReactNode {
  const say = useSay();
  const { id, ownEstimate, quoted, note } = line;
  return (
    <fieldset disabled={!editable} className="flex flex-col gap-2">
      {ownEstimate === null && quoted !== null && (
        <Checkbox
          label={say(line.restsOn === 'none' ? 'review.acceptPlaceholder' : 'review.acceptHours')}
          checked={line.accepted}
          onChange={(accepted) => decide([id], { accepted })}
        />
      )}
      {ownEstimate !== null && (
        <Checkbox
          label={say('review.fixed')}
          hint={say('review.fixedHint')}
          checked={line.fixed}
          onChange={(fixed) => decide([id], { fixed })}
        />
      )}
      {(ownEstimate !== null || note) && (
        <TextArea
          label={say('review.note')}
          rows={2}
          placeholder={say('review.noteHint')}
          value={note}
          onChange={(note) => typeInto(id, { note })}
        />
      )}
    </fieldset>
  );
}
