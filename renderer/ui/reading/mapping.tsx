import { useState, type ReactNode } from 'react';
import { fieldSchema, type Field } from '../../../graph/domain/history/import.ts';
import { useSay } from '../../i18n.ts';
import { Button } from '../button.tsx';
import { Select, TextField } from '../fields.tsx';
import { Badge } from '../status.tsx';
import { Answers, type Choosing } from './answers.tsx';

const MAIN_FIELDS: Field[] = ['title', 'hours', 'estimate', 'status', 'project', 'module'];

/** How the file is read, with every part of that open to change. */
export function Mapping({
  report,
  choices,
  onChange,
  className = '',
}: Choosing & { className?: string }): ReactNode {
  const say = useSay();
  const { tool, sheets, sheet, columns } = report.reading;
  const props = { report, choices, onChange };
  const [project, setProject] = useState(choices.project ?? '');
  return (
    <div className={`flex flex-col gap-3 ${className}`}>
      <div className="flex items-center justify-between">
        <h2 className="font-semibold">{say('import.columns')}</h2>
        <Badge tone="accent">{tool ?? say('import.plainSheet')}</Badge>
      </div>
      {report.remembered && (
        <div className="flex items-center gap-2 text-xs text-muted">
          {say('import.remembered')}
          <Button variant="quiet" onClick={() => onChange({})}>
            {say('import.forget')}
          </Button>
        </div>
      )}
      {sheets.length > 1 && (
        <Select
          label={say('import.sheet')}
          value={sheet}
          options={[...new Set([sheet, ...sheets])].map((name) => [name, name])}
          onChange={(name) => onChange({ sheet: name })}
        />
      )}
      <Answers {...props} />
      <ColumnPickers {...props} fields={MAIN_FIELDS} />
      {!columns.project?.length && (
        <TextField
          label={say('import.defaultProject')}
          value={project}
          onChange={setProject}
          onBlur={() => project !== (choices.project ?? '') && onChange({ ...choices, project })}
        />
      )}
      <details>
        <summary className="mb-3 cursor-default text-muted">{say('import.moreColumns')}</summary>
        <ColumnPickers
          {...props}
          fields={fieldSchema.options.filter((field) => !MAIN_FIELDS.includes(field))}
        />
      </details>
    </div>
  );
}

function ColumnPickers({
  report: { reading },
  choices,
  onChange,
  fields,
}: Choosing & { fields: Field[] }): ReactNode {
  const say = useSay();
  const options = [
    ['', say('import.none')],
    ...reading.headers.map((header) => [header, header] as const),
  ] as const;
  const pickers = fields.flatMap((field) => {
    // The answer may be the column that was guessed, and a picker reports only a change.
    const asked = field === 'hours' && reading.question?.topic === 'hours';
    const chosen = choices.columns?.[field] ?? (asked ? [] : (reading.columns[field] ?? []));
    // Hours that a person has pointed at may be split over several columns.
    const addsUp = field === 'hours' && choices.columns?.hours !== undefined;
    const slots = addsUp ? [...chosen, ''] : [chosen[0] ?? ''];
    return slots.map((header, slot) => (
      <Select
        key={`${field} ${slot}`}
        label={
          slot === 0
            ? say(`import.fields.${field}`)
            : `${say(`import.fields.${field}`)}: ${say('import.plus')}`
        }
        value={header}
        options={options}
        onChange={(picked) => {
          const headers = [...new Set(slots.with(slot, picked))].filter(Boolean);
          onChange({ ...choices, columns: { ...choices.columns, [field]: headers } });
        }}
      />
    ));
  });
  return <div className="grid grid-cols-2 gap-3">{pickers}</div>;
}
