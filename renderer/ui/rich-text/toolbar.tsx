import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import type { ReactNode } from 'react';
import { Toolbar as AriaToolbar } from 'react-aria-components';
import { useSay } from '../../i18n.ts';
import { Button } from '../button.tsx';
import { showKeys } from '../keys.ts';
import { Menu, type MenuChoice } from '../menu.tsx';
import { FORMAT_NAMES, FORMATS, inText } from './choices.ts';
import { tableChoices } from './table-choices.ts';

interface Props {
  editor: Editor;
  inserts: MenuChoice[];
  actions: ReactNode;
}

/** One stop for Tab, with the arrows inside it. A table's cells take no format, so there it offers the table's menu. */
export function Toolbar({ editor, inserts, actions }: Props): ReactNode {
  const say = useSay();
  const { active, inTable } = useEditorState({
    editor,
    selector: () => ({
      active: FORMAT_NAMES.filter((name) => editor.isActive(FORMATS[name].is[0], FORMATS[name].is[1])),
      inTable: editor.isActive('table'),
    }),
  });
  return (
    <AriaToolbar
      aria-label={say('richText.toolbar')}
      className="flex min-h-10 shrink-0 flex-wrap items-center gap-x-px border-b px-2 py-1"
    >
      {inTable ? (
        <Menu label={say('richText.table')} showLabel choices={tableChoices(editor, say)} />
      ) : (
        FORMAT_NAMES.map((name) => (
          <Button
            key={name}
            variant="quiet"
            icon={FORMATS[name].icon}
            label={say(`richText.formats.${name}`)}
            title={`${say(`richText.formats.${name}`)} (${showKeys(FORMATS[name].keys)})`}
            aria-pressed={active.includes(name)}
            onClick={() => FORMATS[name].toggle(inText(editor)).run()}
          />
        ))
      )}
      <span className="grow" />
      <Menu label={say('proposal.insert')} showLabel choices={inserts} />
      {actions}
    </AriaToolbar>
  );
}
