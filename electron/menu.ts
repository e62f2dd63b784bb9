import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuAction } from '../graph/contract/shell.ts';
import type { Language } from '../graph/domain/text/language.ts';
import { sayIn, type TextKey } from '../graph/domain/text/say.ts';
import { IS_MAC } from './platform.ts';

type Labelled<Key> = Key extends `menu.${infer Name}` ? Name : never;
type Role = Extract<MenuItemConstructorOptions['role'], Labelled<TextKey>>;

export function buildMenu(language: Language, choose: (action: MenuAction) => void): Menu {
  const say = sayIn(language);
  const action = (id: MenuAction, key?: string): MenuItemConstructorOptions => ({
    id,
    label: say(`menu.${id}`),
    accelerator: key && `CmdOrCtrl+${key}`,
    click: () => choose(id),
  });
  const role = (role: Role): MenuItemConstructorOptions => ({ role, label: say(`menu.${role}`) });
  const separator = { type: 'separator' } as const;

  return Menu.buildFromTemplate([
    ...(IS_MAC ? [{ role: 'appMenu' } as const] : []),
    {
      label: say('menu.file'),
      submenu: [
        action('new-estimate', 'N'),
        action('open-estimate-file', 'O'),
        action('import-history', 'I'),
        separator,
        action('back-up'),
        action('restore'),
        separator,
        action('settings', ','),
        role('quit'),
      ],
    },
    {
      label: say('menu.edit'),
      submenu: [
        role('undo'),
        role('redo'),
        separator,
        role('cut'),
        role('copy'),
        role('paste'),
        role('selectAll'),
      ],
    },
    {
      label: say('menu.view'),
      submenu: [
        action('palette', 'K'),
        separator,
        action('estimates', '1'),
        action('history', '2'),
        action('accuracy', '3'),

        separator,
        role('zoomIn'),
        role('zoomOut'),
        role('resetZoom'),
        role('togglefullscreen'),
      ],
    },
    { label: say('menu.help'), submenu: [action('guide'), action('flow')] },
  ]);
}
