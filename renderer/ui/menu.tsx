import { ChevronDown, Ellipsis, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button, Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { useActions, type Action } from '../stores/actions.ts';
import { reportError } from '../stores/notices.ts';
import { buttonClass } from './button.tsx';

export interface MenuChoice extends Action {
  icon?: LucideIcon;
}

/** With `showLabel` its button reads as the label; otherwise it is three dots. */
export function Menu({
  label,
  showLabel,
  choices,
}: {
  label: string;
  showLabel?: boolean;
  choices: MenuChoice[];
}): ReactNode {
  const [open, setOpen] = useState(false);
  useActions(
    showLabel ? choices.map((choice) => ({ ...choice, label: `${label}: ${choice.label}` })) : choices,
  );

  function choose(run: MenuChoice['run']): void {
    // An open menu holds on to the focus, which a choice may want to move before the next key arrives.
    flushSync(() => setOpen(false));
    Promise.try(run).catch(reportError);
  }

  return (
    <MenuTrigger isOpen={open} onOpenChange={setOpen}>
      <Button aria-label={label} className={buttonClass(showLabel ? 'secondary' : 'quiet', !showLabel)}>
        {showLabel && label}
        {showLabel ? <ChevronDown size={14} /> : <Ellipsis size={16} />}
      </Button>
      <Popover placement="bottom end" className="floating min-w-48 overflow-auto p-1">
        <AriaMenu className="outline-none">
          {choices.map(({ label, icon: Icon, shortcut, disabled, run }) => (
            <MenuItem
              key={label}
              textValue={label}
              isDisabled={disabled}
              onAction={() => choose(run)}
              className="flex h-7.5 cursor-default items-center gap-2 rounded-md px-2 outline-none data-disabled:opacity-50 data-focused:bg-hover"
            >
              {Icon && <Icon size={15} className="text-muted" />}
              <span className="grow">{label}</span>
              {shortcut && <kbd className="pl-4 font-sans text-xs text-muted">{shortcut}</kbd>}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
