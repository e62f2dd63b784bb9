import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import type { Proposal } from '../../../graph/domain/proposal/revision.ts';
import { samePictures } from '../../../graph/domain/text/pictures.ts';
import { useSay } from '../../i18n.ts';
import { editRun } from '../../stores/run.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { RichTextEditor } from '../../ui/rich-text/index.tsx';
import type { Props as EditorProps } from '../../ui/rich-text/props.ts';

interface Props extends Pick<EditorProps, 'figures' | 'marked' | 'onSection' | 'ref'> {
  run: Run;
  proposal: Proposal;
}

export function Editor({ run, proposal, ...rest }: Props): ReactNode {
  const say = useSay();
  const [resetting, setResetting] = useState(false);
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
        text={proposal.text}
        pictures={proposal.pictures ?? {}}
        onChange={(text, pictures) =>
          editRun({ ...(!samePictures(pictures, run.pictures) && { pictures }), proposal: text })
        }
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
