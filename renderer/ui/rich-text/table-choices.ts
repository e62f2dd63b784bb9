import type { CommandProps, Editor } from '@tiptap/core';
import { selectedRect } from '@tiptap/pm/tables';
import type { Say } from '../../../graph/domain/text/say.ts';
import type { MenuChoice } from '../menu.tsx';
import { inText } from './choices.ts';

const COMMANDS = ['addRowAfter', 'addColumnAfter', 'deleteRow', 'deleteColumn', 'deleteTable'] as const;

export function tableChoices(editor: Editor, say: Say): MenuChoice[] {
  return [
    { label: say('richText.tables.align'), run: () => inText(editor).command(alignColumn).run() },
    ...COMMANDS.map((name) => ({
      label: say(`richText.tables.${name}`),
      run: () => inText(editor)[name]().run(),
    })),
  ];
}

function alignColumn({ state, tr }: CommandProps): boolean {
  const { map, table, tableStart, left, right } = selectedRect(state);
  const cells = map.cellsInRect({ left, right, top: 0, bottom: map.height });
  const align = table.nodeAt(cells[0] ?? 0)?.attrs.align === 'right' ? null : 'right';
  for (const at of cells) tr.setNodeAttribute(tableStart + at, 'align', align);
  return true;
}
