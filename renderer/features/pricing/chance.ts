import { useFormat } from '../../i18n.ts';

/** No history is long enough to call anything certain. */
export function useChance(): (probability: number) => string {
  const { percent } = useFormat();
  return (probability) =>
    probability < 0.01
      ? `<\u00a0${percent(0.01)}`
      : probability > 0.99
        ? `>\u00a0${percent(0.99)}`
        : percent(probability);
}
