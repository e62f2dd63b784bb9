import { ArrowLeft, RotateCcw, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { BLOCK_PLACEHOLDERS } from '../../../graph/domain/proposal/placeholders.ts';
import { canBeCleared } from '../../../graph/domain/proposal/privacy/cleared.ts';
import { SHIPPED } from '../../../graph/domain/proposal/templates/shipped.ts';
import { nameOf, type LibraryBlock } from '../../../graph/domain/settings/library.ts';
import { languageSchema } from '../../../graph/domain/text/language.ts';
import { picturesIn, type Pictures } from '../../../graph/domain/text/pictures.ts';
import { call } from '../../api.ts';
import { LANGUAGES, useLanguage, useSay } from '../../i18n.ts';
import { refresh } from '../../queries.ts';
import { afterSaving, flushSaves, saveSoon } from '../../stores/autosave.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { RichTextEditor } from '../../ui/rich-text/index.tsx';

interface Props {
  block: LibraryBlock;
  /** As the library holds it. A new block is stored at its first edit, and so is a shipped one. */
  stored: LibraryBlock | undefined;
  onClose: () => void;
}

const versionOf = (block: LibraryBlock): string => JSON.stringify({ ...block, pictures: null });

export function BlockEditor({ block: opened, stored, onClose }: Props): ReactNode {
  const [say, own] = [useSay(), useLanguage()];
  const [block, setBlock] = useState(opened);
  const [language, setLanguage] = useState(
    languageSchema.options.find((some) => !opened.text[own] && opened.text[some]) ?? own,
  );
  const [removing, setRemoving] = useState(false);
  const { id, kind } = block;
  const removal = SHIPPED.some((shipped) => shipped.id === id) ? 'reset' : 'remove';

  // A version that was not typed here is a colleague's, which the next keystroke must not overwrite.
  const typed = useRef(new Set([versionOf(opened)]));
  useEffect(() => {
    if (stored && !typed.current.has(versionOf(stored))) setBlock(stored);
  }, [stored]);

  function edit(change: Partial<LibraryBlock>): void {
    const next = { ...block, ...change };
    setBlock(next);
    const pictures = picturesIn(next.text.en + next.text.es, next.pictures);
    saveSoon(`library/${id}`, () => {
      typed.current.add(versionOf(next));
      return call('library.save', { ...next, pictures });
    });
  }
  const write = (text: string, pictures: Pictures): void =>
    edit({
      text: { ...block.text, [language]: text },
      ...(pictures !== block.pictures && { pictures: { ...block.pictures, ...pictures } }),
    });
  // The list must not offer the block as it was before the last keystrokes.
  const close = (): Promise<void> =>
    flushSaves()
      .then(() => refresh('library.list'))
      .then(onClose);
  const languages = languageSchema.options.map((some) => (
    <Button key={some} variant="quiet" aria-pressed={some === language} onClick={() => setLanguage(some)}>
      {LANGUAGES[some]}
    </Button>
  ));

  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center gap-1">
        <Button
          variant="quiet"
          icon={ArrowLeft}
          label={say('library.back')}
          className="-ml-1.5"
          onClick={close}
        />
        <h2 className="grow font-semibold">{say(`library.kind.${kind}`)}</h2>
        {stored && (
          <Button
            variant="quiet"
            icon={removal === 'reset' ? RotateCcw : Trash2}
            onClick={() => setRemoving(true)}
          >
            {say(`library.${removal}`)}
          </Button>
        )}
      </div>
      <p className="text-muted">{say(`library.hint.${kind}`)}</p>
      <div className="flex gap-3 *:flex-1">
        <TextField
          autoFocus
          label={say('library.name')}
          maxLength={200}
          placeholder={nameOf(block, own)}
          value={block.name}
          onChange={(name) => edit({ name })}
        />
        {kind === 'cases' && (
          <TextField
            label={say('library.client')}
            value={block.client}
            onChange={(client) => edit({ client })}
          />
        )}
      </div>
      <div className="card flex h-85 flex-col overflow-hidden">
        <RichTextEditor
          key={language}
          label={say('library.textIn', { language: LANGUAGES[language] })}
          lang={language}
          text={block.text[language]}
          pictures={block.pictures}
          sections={kind === 'template' ? BLOCK_PLACEHOLDERS : []}
          actions={languages}
          onChange={write}
        />
      </div>
      <Checkbox
        label={say(kind === 'template' ? 'library.usualTemplate' : 'library.usual')}
        checked={block.usual}
        onChange={(usual) => edit({ usual })}
      />
      {canBeCleared(block) && (
        <Checkbox
          label={say('library.cleared')}
          hint={say('library.clearedHint')}
          checked={block.cleared}
          onChange={(cleared) => edit({ cleared })}
        />
      )}
      {removing && (
        <Confirm
          title={nameOf(block, own)}
          confirm={say(`library.${removal}`)}
          onClose={() => setRemoving(false)}
          onConfirm={() => afterSaving(() => call('library.remove', { id })).then(close)}
        >
          {say(`library.${removal}Body`)}
        </Confirm>
      )}
    </div>
  );
}
