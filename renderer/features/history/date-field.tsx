import type { ReactNode } from 'react';
import { TextField } from '../../ui/fields.tsx';

interface Props {
  label: string;
  value: string | null;
  onChange: (day: string | null) => void;
}

export function DateField({ label, value, onChange }: Props): ReactNode {
  return (
    <TextField
      type="date"
      max="9999-12-31"
      label={label}
      value={value ?? ''}
      onChange={(day) => onChange(day || null)}
    />
  );
}
