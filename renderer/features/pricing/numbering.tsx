import { useState, type ReactNode } from 'react';
import { DEFAULT_PATTERN } from '../../../graph/domain/proposal/numbering.ts';
import { call } from '../../api.ts';
import { useSay } from '../../i18n.ts';
import { useAnswer } from '../../queries.ts';
import { saveSoon } from '../../stores/autosave.ts';
import { editSettings, useSettings } from '../../stores/settings.ts';
import { TextField } from '../../ui/fields.tsx';

/** The firm's pattern for proposal numbers, and this laptop's mark. */
export function Numbering(): ReactNode {
  const say = useSay();
  const pattern = useSettings(({ settings }) => settings.firm.numberPattern);
  const { next = '', mark = '' } = useAnswer('proposals.numbering') ?? {};
  const [typed, setTyped] = useState<string | null>(null);

  function changeMark(text: string): void {
    const mark = text.replace(/[^\p{L}\d]/gu, '');
    setTyped(mark);
    saveSoon('mark', () => call('proposals.setMark', { mark }));
  }

  return (
    <div className="grid grid-cols-2 gap-2">
      <TextField
        label={say('numbering.pattern')}
        hint={say('numbering.patternHint', { next, parts: '{year}, {yy}, {month}', counter: '{nnn}' })}
        value={pattern}
        placeholder={DEFAULT_PATTERN}
        onChange={(numberPattern) => editSettings('firm', { numberPattern })}
      />
      <TextField
        label={say('numbering.mark')}
        hint={say('numbering.markHint')}
        value={typed ?? mark}
        maxLength={10}
        onChange={changeMark}
      />
    </div>
  );
}
