import { FileText, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileRef } from '../../../graph/contract/command.ts';
import { call } from '../../api.ts';
import { useSay } from '../../i18n.ts';
import { useAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { FileButton } from '../../ui/files.tsx';
import { Section } from '../../ui/layout.tsx';

const MARKERS = { marker: '{{proposal}}', others: '{{client}}, {{project}}, {{number}}, {{date}}' };

const choose = (file: FileRef | null): Promise<void> => call('library.setWordTemplate', { file });

export function WordTemplate(): ReactNode {
  const say = useSay();
  const template = useAnswer('library.wordTemplate');
  return (
    <Section title={say('library.word')} hint={say('library.wordHint', MARKERS)}>
      <div className="flex items-center gap-3">
        <FileButton icon={FileText} accept=".docx,.dotx" onFiles={([file]) => file && choose(file)}>
          {say('library.chooseWord')}
        </FileButton>
        {template && <span className="truncate">{template.name}</span>}
        {template && (
          <Button variant="quiet" icon={X} label={say('library.removeWord')} onClick={() => choose(null)} />
        )}
      </div>
    </Section>
  );
}
