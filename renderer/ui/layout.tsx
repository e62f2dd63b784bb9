import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** A whole screen: a title bar with actions, over a body that fills the rest and does its own scrolling. */
export function Screen({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex h-full min-w-0 flex-col">
      <header className="flex h-12 shrink-0 items-center gap-2 border-b px-5">
        <h1 className="grow truncate text-base font-semibold">{title}</h1>
        {actions}
      </header>
      <div className="flex min-h-0 grow flex-col">{children}</div>
    </div>
  );
}

export function Section({
  title,
  hint,
  actions,
  children,
}: {
  title: string;
  hint?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="flex flex-col gap-3">
      <div className="flex items-start gap-2">
        <div className="grow">
          <h2 className="font-semibold">{title}</h2>
          {hint && <p className="mt-0.5 text-muted">{hint}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** The bar at the foot of a panel, with its next step on the right. */
export function ActionBar({ note, children }: { note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="flex h-12 shrink-0 items-center gap-2 border-t px-4">
      <div className="min-w-0 grow truncate text-muted">{note}</div>
      {children}
    </div>
  );
}

export function Empty({
  icon: Icon,
  title,
  actions,
  children,
}: {
  icon: LucideIcon;
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="m-auto flex max-w-md flex-col items-center gap-2 p-8 text-center">
      <span className="mb-1 rounded-xl bg-accent-soft p-2.5 text-accent">
        <Icon size={22} />
      </span>
      <h2 className="text-base font-semibold">{title}</h2>
      <div className="text-muted">{children}</div>
      {actions && <div className="mt-2 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}

export function Stat({
  label,
  value,
  hint,
}: {
  label: string;
  value: ReactNode;
  hint?: ReactNode;
}): ReactNode {
  return (
    <div className="min-w-0">
      <div className="eyebrow">{label}</div>
      <div className="text-xl font-semibold tracking-tight tabular-nums">{value}</div>
      {hint && <div className="text-xs text-muted">{hint}</div>}
    </div>
  );
}
