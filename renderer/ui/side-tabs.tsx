import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';

interface Props<Id extends string> {
  label: string;
  tabs: { id: Id; name: string; count?: number }[];
  selected: Id;
  onSelect: (id: Id) => void;
  /** The selected tab's content, which does its own scrolling. */
  children: ReactNode;
}

/** The column on the right of a gate. */
export function SideTabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  children,
}: Props<Id>): ReactNode {
  return (
    <Tabs
      selectedKey={selected}
      onSelectionChange={(id) => onSelect(id as Id)}
      className="flex w-[38%] max-w-xl shrink-0 flex-col border-l"
    >
      <TabList aria-label={label} className="flex h-10 shrink-0 items-center gap-1 border-b px-2">
        {tabs.map(({ id, name, count }) => (
          <Tab
            key={id}
            id={id}
            className="flex h-7 cursor-default items-center gap-1.5 rounded-md px-2 font-medium whitespace-nowrap text-muted hover:text-ink aria-selected:bg-hover aria-selected:text-ink"
          >
            {name}
            {count ? <span className="text-xs text-muted tabular-nums">{count}</span> : null}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={selected} id={selected} className="flex min-h-0 grow flex-col">
        {children}
      </TabPanel>
    </Tabs>
  );
}
