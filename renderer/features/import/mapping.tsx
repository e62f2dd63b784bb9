import { useState, type ReactNode } from 'react';
import type { FileReport } from '../../../graph/contract/history.ts';
import {
  fieldSchema,
  unitSchema,
  type Choices,
  type Field,
  type Question,
} from '../../../graph/domain/import.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, NumberField, Select, TextField } from '../../ui/fields.tsx';
import { Badge } from '../../ui/status.tsx';
import { useMessages } from './messages.ts';

const MAIN_FIELDS: Field[] = ['title', 'hours', 'estimate', 'status', 'project', 'module'];

interface Props {
  report: FileReport;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** How the file is read, with every part of that open to change. */
export function Mapping({ report, choices, onChange }: Props): ReactNode {
  const say = useMessages();
  const { tool, sheets, sheet, columns } = report.reading;
  const props = { report, choices, onChange };
  const [project, setProject] = useState(choices.project ?? '');
  return (
    <div className="flex w-80 shrink-0 flex-col gap-3 overflow-y-auto border-r p-4">
      <div className="flex items-center justify-between">
        <h2 className="font-semibold">{say.columns}</h2>
        <Badge tone="accent">{tool ?? say.plainSheet}</Badge>
      </div>
      {report.remembered && (
        <div className="flex items-center gap-2 text-xs text-muted">
          {say.remembered}
          <Button variant="quiet" onClick={() => onChange({})}>
            {say.forget}
          </Button>
        </div>
      )}
      {sheets.length > 1 && (
        <Select
          label={say.sheet}
          value={sheet}
          options={[...new Set([sheet, ...sheets])].map((name) => [name, name])}
          onChange={(name) => onChange({ sheet: name })}
        />
      )}
      <Answers {...props} />
      <ColumnPickers {...props} fields={MAIN_FIELDS} />
      {!columns.project?.length && (
        <TextField
          label={say.defaultProject}
          value={project}
          onChange={setProject}
          onBlur={() => project !== (choices.project ?? '') && onChange({ ...choices, project })}
        />
      )}
      <details>
        <summary className="mb-3 cursor-default text-muted">{say.moreColumns}</summary>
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
}: Props & { fields: Field[] }): ReactNode {
  const say = useMessages();
  const options = [['', say.none], ...reading.headers.map((header) => [header, header] as const)] as const;
  const pickers = fields.flatMap((field) => {
    const chosen = choices.columns?.[field] ?? reading.columns[field] ?? [];
    // Hours that a person has pointed at may be split over several columns.
    const addsUp = field === 'hours' && choices.columns?.hours !== undefined;
    const slots = addsUp ? [...chosen, ''] : [chosen[0] ?? ''];
    return slots.map((header, slot) => (
      <Select
        key={`${field} ${slot}`}
        label={slot === 0 ? say.fields[field] : `${say.fields[field]}: ${say.plus}`}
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

/** The unit, and whatever else has been asked or answered for this file. */
function Answers({ report: { reading }, choices, onChange }: Props): ReactNode {
  const say = useMessages();
  const shown = (topic: Question['topic'] & keyof Choices): boolean =>
    choices[topic] !== undefined ||
    [reading.question, ...reading.notes].some((asked) => asked?.topic === topic);
  const set = <Name extends keyof Choices>(name: Name, value: Choices[Name] | '' | null): void =>
    onChange({ ...choices, [name]: value || undefined });
  const select = <Name extends 'decimal' | 'dateOrder' | 'repeats'>(
    name: Name,
    options: [NonNullable<Choices[Name]>, string][],
  ): ReactNode =>
    shown(name) && (
      <Select<NonNullable<Choices[Name]> | ''>
        label={say[name]}
        value={choices[name] ?? ''}
        options={[['', say.choose], ...options]}
        onChange={(value) => set(name, value)}
      />
    );
  const number = (name: 'hoursPerDay' | 'daysPerWeek', max: number): ReactNode =>
    shown(name) && (
      <NumberField
        label={say[name]}
        min={1}
        max={max}
        value={choices[name] ?? null}
        onChange={(value) => set(name, value)}
      />
    );
  const finished = choices.finished ?? [];
  const statuses = [...new Set([...finished, ...reading.unknownStatuses])].sort();

  return (
    <>
      <Select
        label={say.unit}
        value={choices.unit ?? reading.unit ?? ''}
        options={[
          ['', shown('unit') && !choices.unit ? say.choose : say.fromFile],
          ...unitSchema.options.map((unit) => [unit, say.units[unit]] as const),
        ]}
        onChange={(unit) => set('unit', unit)}
      />
      {number('hoursPerDay', 24)}
      {number('daysPerWeek', 7)}
      {select('decimal', [
        ['point', say.point],
        ['comma', say.comma],
      ])}
      {select('dateOrder', [
        ['day-first', say.dayFirst],
        ['month-first', say.monthFirst],
      ])}
      {select('repeats', [
        ['sum', say.sum],
        ['once', say.once],
      ])}
      {statuses.length > 0 && (
        <fieldset className="flex flex-col gap-1">
          <legend className="eyebrow mb-1">{say.finished}</legend>
          {statuses.map((status) => (
            <Checkbox
              key={status}
              label={status}
              checked={finished.includes(status)}
              onChange={(checked) =>
                set(
                  'finished',
                  checked ? [...finished, status] : finished.filter((other) => other !== status),
                )
              }
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
