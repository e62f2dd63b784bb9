import type { ReactNode } from 'react';
import { useActions } from '../stores/actions.ts';

interface Props<Tab extends string> {
  label: string;
  tabs: readonly Tab[];
  nameOf: (tab: Tab) => string;
  current: Tab;
  onChoose: (tab: Tab) => void;
  isDisabled?: (tab: Tab) => boolean;
  children?: ReactNode;
}

export function Tabs<Tab extends string>({
  label,
  tabs,
  nameOf,
  current,
  onChoose,
  isDisabled,
  children,
}: Props<Tab>): ReactNode {
  useActions(
    tabs.map((tab) => ({
      label: nameOf(tab),
      disabled: tab === current || isDisabled?.(tab),
      run: () => onChoose(tab),
    })),
  );
  return (
    <nav aria-label={label} className="flex h-9 shrink-0 items-center gap-1 border-b px-3">
      {tabs.map((tab) => (
        <button
          key={tab}
          aria-current={tab === current ? 'page' : undefined}
          disabled={isDisabled?.(tab)}
          onClick={() => onChoose(tab)}
          className={`-mb-px h-9 border-b-2 px-2 font-medium whitespace-nowrap disabled:opacity-45 ${tab === current ? 'border-accent' : 'border-transparent text-muted enabled:hover:text-ink'}`}
        >
          {nameOf(tab)}
        </button>
      ))}
      <div className="ml-auto flex items-center gap-2">{children}</div>
    </nav>
  );
}
