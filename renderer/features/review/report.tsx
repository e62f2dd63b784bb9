import type { ReactNode } from 'react';
import type { Line } from '../../../graph/domain/hours/lines.ts';
import { summarise } from '../../../graph/domain/hours/report-summary.ts';
import type { Assessment } from '../../../graph/domain/hours/report.ts';
import { wholeHours } from '../../../graph/domain/hours/rounding.ts';
import type { SimilarProject } from '../../../graph/domain/hours/top-down.ts';
import type { Calibration } from '../../../graph/domain/hours/total.ts';
import { useFormat, useLanguage, useSay } from '../../i18n.ts';
import { Section } from '../../ui/layout.tsx';
import { Disclosure } from './disclosure.tsx';

const LINK = '-mx-1.5 block w-[calc(100%+0.75rem)] rounded-md px-1.5 py-1 text-left hover:bg-hover';

interface Props {
  lines: Line[];
  assessment: Assessment;
  calibration: Calibration;
  commentary: string | null;

  onOpen: (taskId: string) => void;
}

export function Report({ lines, assessment, calibration, commentary, onOpen }: Props): ReactNode {
  const say = useSay();
  const language = useLanguage();
  const answered = new Set(lines.flatMap(({ id, ownEstimate }) => (ownEstimate === null ? [] : id)));
  const weakPoints = assessment.weakPoints.filter(({ taskId }) => !answered.has(taskId));
  return (
    <div className="flex min-h-0 grow flex-col gap-5 overflow-auto p-4 [&>section]:gap-1.5">
      <p>{summarise(assessment, calibration, language)}</p>
      {commentary && (
        <Section title={say('review.commentary')}>
          <p className="whitespace-pre-wrap text-muted">{commentary}</p>
        </Section>
      )}
      {!!calibration.similar?.length && <SimilarProjects projects={calibration.similar} />}
      {weakPoints.length > 0 && (
        <Disclosure summary={say('review.weakPoints', { count: weakPoints.length })}>
          <ul>
            {weakPoints.map(({ taskId, title, kind }) => (
              <li key={taskId}>
                <button type="button" className={LINK} onClick={() => onOpen(taskId)}>
                  <span className="block truncate">{title}</span>
                  <span className="block text-xs text-muted">{say(`review.weaknesses.${kind}`)}</span>
                </button>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </div>
  );
}

function SimilarProjects({ projects }: { projects: SimilarProject[] }): ReactNode {
  const say = useSay();
  const format = useFormat();
  return (
    <Section title={say('review.similar')}>
      <ul>
        {projects.map(({ name, completed, hours, features, shared }, index) => (
          <li key={index} className="flex items-center gap-2 border-t py-1.5">
            <div className="min-w-0 grow">
              <div className="truncate">{name}</div>
              <div className="truncate text-xs text-muted">
                {say('review.sharedFeatures', { shared, features })}
                {completed && ` · ${format.date(completed)}`}
              </div>
            </div>
            <span className="font-medium tabular-nums">{format.quotedHours(wholeHours(hours))}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
