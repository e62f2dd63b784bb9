import { FileText, History, Plus, Search, Settings, Target, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import icon from '../../resources/icon.svg';
import { useSay } from '../i18n.ts';
import { navigate, useRoute, type Route } from '../stores/route.ts';

const PLACES = {
  estimates: FileText,
  history: History,
  accuracy: Target,
  settings: Settings,
};
const PLACE_OF: Partial<Record<Route['screen'], keyof typeof PLACES>> = {
  estimate: 'estimates',
  import: 'history',
};

/** It narrows to a rail beside an open estimate, which needs the room. */
export function Sidebar({ onNew, onSearch }: { onNew: () => void; onSearch: () => void }): ReactNode {
  const say = useSay();
  const current = useRoute((route) => route.screen);
  const narrow = current === 'estimate';

  const item = (
    label: string,
    Icon: LucideIcon,
    onClick: () => void,
    className = '',
    active = false,
  ): ReactNode => (
    <button
      key={label}
      title={narrow ? label : undefined}
      aria-current={active ? 'page' : undefined}
      onClick={onClick}
      className={`relative flex h-8 items-center gap-2.5 rounded-md px-2.5 font-medium whitespace-nowrap hover:bg-hover ${active ? 'bg-hover' : 'text-muted'} ${className}`}
    >
      <Icon size={16} className={`shrink-0 ${active ? 'text-accent' : ''}`} />
      <span className={narrow ? 'sr-only' : ''}>{label}</span>
    </button>
  );

  return (
    <nav
      aria-label={say('shell.navigation')}
      className={`flex shrink-0 flex-col gap-0.5 border-r bg-canvas px-2 pb-2 ${narrow ? 'w-13.25' : 'w-50'}`}
    >
      <div className="flex h-12 items-center gap-2 px-1.5 text-base font-semibold tracking-tight">
        <img src={icon} alt="" className="-m-0.5 size-7 max-w-none" />
        {!narrow && 'Precedent'}
      </div>
      {item(say('shell.newEstimate'), Plus, onNew)}
      {item(say('shell.search'), Search, onSearch, 'mb-2')}
      {(Object.keys(PLACES) as (keyof typeof PLACES)[]).map((screen) =>
        item(
          say(`shell.screens.${screen}`),
          PLACES[screen],
          () => navigate({ screen }),
          screen === 'settings' ? 'mt-auto' : '',
          screen === (PLACE_OF[current] ?? current),
        ),
      )}
    </nav>
  );
}
