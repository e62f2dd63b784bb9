import { NumberField, TextField } from '../../ui/fields.tsx';
import type { Column } from './list-editor.tsx';

export function nameColumn<T extends { name: string }>(
  title: string,
  placeholder?: (item: T) => string,
): Column<T> {
  return {
    title,
    field: (item, edit, labelled) => (
      <TextField
        {...labelled}
        value={item.name}
        placeholder={placeholder?.(item)}
        onChange={(name) => edit({ name } as Partial<T>)}
      />
    ),
  };
}

/** A field that is left blank counts as 0. */
export function numberColumn<Key extends string, T extends Record<Key, number>>(
  title: string,
  key: Key,
  max: number,
): Column<T> {
  return {
    title,
    width: '6.5rem',
    field: (item, edit, labelled) => (
      <NumberField
        {...labelled}
        value={item[key]}
        max={max}
        onChange={(value) => edit({ [key]: value ?? 0 } as Partial<T>)}
      />
    ),
  };
}
