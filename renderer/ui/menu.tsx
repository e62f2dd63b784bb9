import { ChevronDown, Ellipsis, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  Button,
  Header,
  Menu as AriaMenu,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
} from 'react-aria-components';
import { closeAndRun, useActions, type Action } from '../stores/actions.ts';
import { buttonClass } from './button.tsx';

export interface MenuChoice extends Action {
  icon?: LucideIcon;
  /** The title over the choices that share it. */
  group?: string;
}

export const MENU_ROW = 'flex h-7.5 cursor-default items-center gap-2 rounded-md px-2';

export function ChoiceText({ label, icon: Icon, shortcut }: MenuChoice): ReactNode {
  return (
    <>
      {Icon && <Icon size={15} className="shrink-0 text-muted" />}
      <span className="shrink-0 grow">{label}</span>
      {shortcut && <kbd className="max-w-44 truncate pl-4 font-sans text-xs text-muted">{shortcut}</kbd>}
    </>
  );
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

  const item = (choice: MenuChoice): ReactNode => (
    <MenuItem
      key={choice.label}
      textValue={choice.label}
      isDisabled={choice.disabled}
      onAction={() => closeAndRun(() => setOpen(false), choice.run)}
      className={`${MENU_ROW} outline-none data-disabled:opacity-50 data-focused:bg-hover`}
    >
      <ChoiceText {...choice} />
    </MenuItem>
  );

  return (
    <MenuTrigger isOpen={open} onOpenChange={setOpen}>
      <Button aria-label={label} className={buttonClass(showLabel ? 'secondary' : 'quiet', !showLabel)}>
        {showLabel && label}
        {showLabel ? <ChevronDown size={14} /> : <Ellipsis size={16} />}
      </Button>
      <Popover placement="bottom end" className="floating min-w-48 overflow-auto p-1">
        <AriaMenu className="outline-none">
          {[...Map.groupBy(choices, ({ group }) => group)].map(([group, some]) =>
            group ? (
              <MenuSection key={group}>
                <Header className="eyebrow px-2 pt-2 pb-1">{group}</Header>
                {some.map(item)}
              </MenuSection>
            ) : (
              some.map(item)
            ),
          )}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
