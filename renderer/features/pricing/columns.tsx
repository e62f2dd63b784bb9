import { MAX_AMOUNT } from '../../../graph/domain/pricing.ts';
import { NumberField, optionsOf, Select, TextField } from '../../ui/fields.tsx';
import type { Column } from './list-editor.tsx';

const NARROW = '6.5rem';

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
    width: NARROW,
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

/** A field that is left blank is unknown. */
export function amountColumn<Key extends string, T extends Record<Key, number | null>>(
  title: string,
  key: Key,
): Column<T> {
  return {
    title,
    width: NARROW,
    field: (item, edit, labelled) => (
      <NumberField
        {...labelled}
        value={item[key]}
        max={MAX_AMOUNT}
        onChange={(value) => edit({ [key]: value } as Partial<T>)}
      />
    ),
  };
}

export function choiceColumn<Key extends string, Choice extends string, T extends Record<Key, Choice>>(
  title: string,
  key: Key,
  labels: Record<Choice, string>,
  width = NARROW,
): Column<T> {
  return {
    title,
    width,
    field: (item, edit, labelled) => (
      <Select<Choice>
        {...labelled}
        value={item[key]}
        options={optionsOf(labels)}
        onChange={(value) => edit({ [key]: value } as Partial<T>)}
      />
    ),
  };
}
