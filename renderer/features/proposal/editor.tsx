import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { BLOCK_PLACEHOLDERS } from '../../../graph/domain/proposal/placeholders.ts';
import type { Proposal } from '../../../graph/domain/proposal/revision.ts';
import { samePictures, type Pictures } from '../../../graph/domain/text/pictures.ts';
import { useSay } from '../../i18n.ts';
import { editRun } from '../../stores/run.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { RichTextEditor } from '../../ui/rich-text/index.tsx';
import type { Props as EditorProps } from '../../ui/rich-text/props.ts';

/** The other two are a template's places for the draft, whose words are in the text already. */
const SECTIONS = BLOCK_PLACEHOLDERS.filter((name) => name !== 'summary' && name !== 'approach');

interface Props extends Pick<EditorProps, 'figures' | 'empty' | 'marked' | 'onSection' | 'ref'> {
  run: Run;
  proposal: Proposal;
}

export function Editor({ run, proposal, ...rest }: Props): ReactNode {
  const say = useSay();
  const [resetting, setResetting] = useState(false);
  // The proposal's text has been through translation, which must not change words under the caret.
  const [typed, setTyped] = useState<{ text: string; wording: string }>();
  const wording = JSON.stringify([proposal.language, run.translations]);
  const isAsTyped = typed?.text === run.proposal.edited && typed.wording === wording;

  function edit(text: string, pictures: Pictures): void {
    setTyped({ text, wording });
    editRun({ ...(!samePictures(pictures, run.pictures) && { pictures }), proposal: text });
  }

  const reset = (
    <Button
      variant="quiet"
      icon={RotateCcw}
      label={say('proposal.reset')}
      disabled={run.proposal.edited === null}
      onClick={() => setResetting(true)}
    />
  );
  return (
    <>
      <RichTextEditor
        label={say('proposal.editor')}
        lang={proposal.language}
        text={isAsTyped ? typed.text : proposal.text}
        pictures={proposal.pictures ?? {}}
        sections={SECTIONS}
        onChange={edit}
        actions={reset}
        {...rest}
      />
      {resetting && (
        <Confirm
          title={say('proposal.reset')}
          confirm={say('proposal.resetConfirm')}
          onClose={() => setResetting(false)}
          onConfirm={async () => editRun({ proposal: null, pictures: {} })}
        >
          {say('proposal.resetBody')}
        </Confirm>
      )}
    </>
  );
}
