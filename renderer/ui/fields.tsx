import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { parseUpTo } from '../../graph/domain/text/typed-number.ts';
import { localeOf, useLanguage, useSay } from '../i18n.ts';
import { useRefusal } from '../stores/notices.ts';

interface Labelled {
  label: string;
  /** The label is then for screen readers only, as in a table. */
  hideLabel?: boolean;
  hint?: ReactNode;
  className?: string;
}

type Id = { id: string };

type Controlled<Tag extends 'input' | 'textarea' | 'select', T> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & { value: T; onChange: (value: T) => void };

/** Parts the props of the frame from those of its control, and ties the two by an id. */
function useField<Props extends Labelled>({
  label,
  hideLabel,
  hint,
  className,
  ...control
}: Props): [Labelled & Id, Omit<Props, keyof Labelled> & Id] {
  const id = useId();
  return [
    { id, label, hideLabel, hint, className },
    { id, ...control },
  ];
}

function Field({
  id,
  label,
  hideLabel,
  hint,
  className = '',
  children,
}: Labelled & Id & { children: ReactNode }): ReactNode {
  return (
    <div className={`relative flex min-w-0 flex-col gap-1 ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'eyebrow'}>
        {label}
      </label>
      {children}
      {hint && <p className="text-xs text-muted">{hint}</p>}
    </div>
  );
}

export function TextField({ onChange, ...props }: Controlled<'input', string>): ReactNode {
  const [frame, control] = useField(props);
  return (
    <Field {...frame}>
      <input className="input" onChange={(event) => onChange(event.target.value)} {...control} />
    </Field>
  );
}

/** Null is an empty field. */
export function DateField({ value, onChange, ...props }: Controlled<'input', string | null>): ReactNode {
  return (
    <TextField
      type="date"
      max="9999-12-31"
      value={value ?? ''}
      onChange={(day) => onChange(day || null)}
      {...props}
    />
  );
}

export function TextArea({ onChange, ...props }: Controlled<'textarea', string>): ReactNode {
  const [frame, control] = useField(props);
  return (
    <Field {...frame}>
      <textarea
        rows={3}
        className="input h-auto grow resize-none py-1.5"
        onChange={(event) => onChange(event.target.value)}
        {...control}
      />
    </Field>
  );
}

type SelectProps<T extends string> = Controlled<'select', T> & {
  options: readonly (readonly [value: T, label: string])[];
};

export function optionsOf<Key extends string>(labels: Record<Key, string>): [Key, string][] {
  return Object.entries(labels) as [Key, string][];
}

export function Select<T extends string>({ onChange, options, ...props }: SelectProps<T>): ReactNode {
  const [frame, control] = useField(props);
  return (
    <Field {...frame}>
      <select className="input" onChange={(event) => onChange(event.target.value as T)} {...control}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface NumberProps extends Labelled {
  /** Null is an empty field. */
  value: number | null;
  /** Called on Enter and on leaving the field. */
  onChange: (value: number | null) => void;
  min?: number;
  max?: number;
  decimals?: number;
  placeholder?: string;
  disabled?: boolean;
  quiet?: boolean;
}

/** Takes either decimal mark, and refuses what it would have to guess at. */
export function NumberField({
  value,
  onChange,
  min = 0,
  max,
  decimals = 2,
  placeholder,
  disabled,
  quiet,
  ...labelled
}: NumberProps): ReactNode {
  const id = useId();
  const say = useSay();
  const locale = localeOf(useLanguage());
  const refuse = useRefusal();
  const [typed, setTyped] = useState<string | null>(null);

  function commit(): void {
    if (typed === null) return;
    setTyped(null);
    const number = typed.trim() ? parseUpTo(typed, max ?? Infinity) : null;
    if (number === undefined) return refuse(say('fields.notANumber', { typed }));
    if (number !== null && (number < min || number > (max ?? Infinity)))
      return refuse(say('fields.outOfRange', { typed, min, max: max ?? '∞' }));
    refuse(null);
    onChange(number && Number(number.toFixed(decimals)));
  }

  return (
    <Field id={id} {...labelled}>
      <input
        id={id}
        inputMode="decimal"
        className={`w-full text-right tabular-nums ${quiet ? 'input-quiet' : 'input'}`}
        value={
          typed ??
          value?.toLocaleString(locale, { maximumFractionDigits: decimals, useGrouping: false }) ??
          ''
        }
        placeholder={placeholder}
        disabled={disabled}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={({ key }) => (key === 'Enter' ? commit() : key === 'Escape' && setTyped(null))}
      />
    </Field>
  );
}

type CheckboxProps = Labelled & {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
};

export function Checkbox({
  label,
  hideLabel,
  hint,
  className = '',
  onChange,
  ...rest
}: CheckboxProps): ReactNode {
  return (
    <label className={`relative flex items-start gap-2 ${className}`}>
      <input
        type="checkbox"
        className="mt-0.5 size-3.5 shrink-0"
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
      <span className={hideLabel ? 'sr-only' : ''}>
        {label}
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
    </label>
  );
}
