import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useActions } from '../stores/actions.ts';
import { reportError } from '../stores/notices.ts';

const VARIANTS = {
  primary: 'bg-accent text-on-accent enabled:hover:opacity-90',
  secondary: 'border border-line-strong bg-surface enabled:hover:bg-hover',
  quiet:
    'text-muted enabled:not-aria-pressed:hover:bg-hover enabled:not-aria-pressed:hover:text-ink aria-pressed:bg-accent-soft aria-pressed:text-accent',
  danger: 'bg-red text-on-accent enabled:hover:opacity-90',
};

export function buttonClass(variant: keyof typeof VARIANTS, iconOnly: boolean): string {
  const size = iconOnly ? 'size-7' : 'h-7.5 px-2.5';
  return `inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap outline-offset-1 disabled:opacity-50 ${size} ${VARIANTS[variant]}`;
}

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  variant?: keyof typeof VARIANTS;
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
  /** While a returned promise is pending the button ignores clicks; a rejection is shown as a notice. */
  onClick?: () => unknown;
}

export function Button({
  variant = 'secondary',
  icon,
  label,
  onClick,
  className = '',
  children,
  ...rest
}: Props): ReactNode {
  const [pending, setPending] = useState(false);
  const Icon = pending && icon ? LoaderCircle : icon;

  const action = { disabled: rest.disabled, isNextStep: variant === 'primary', run: click };
  useActions(typeof children === 'string' ? [{ ...action, label: children }] : []);

  function click(): void {
    const result = pending ? undefined : onClick?.();
    if (!(result instanceof Promise)) return;
    setPending(true);
    result.catch(reportError).finally(() => setPending(false));
  }

  return (
    <button
      type="button"
      data-variant={variant}
      aria-label={label}
      title={label}
      aria-busy={pending}
      aria-disabled={pending || undefined}
      className={`${buttonClass(variant, !children)} aria-busy:cursor-progress ${className}`}
      onClick={click}
      {...rest}
    >
      {Icon && <Icon size={15} className={Icon === LoaderCircle ? 'animate-spin' : ''} />}
      {children}
    </button>
  );
}
