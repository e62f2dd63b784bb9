import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/layout.tsx';
import { useBackUp } from './back-up.ts';
import { useMessages } from './messages.ts';
import { RestoreChoices } from './restore.tsx';

export function BackupSettings(): ReactNode {
  const say = useMessages();
  const backUp = useBackUp();
  return (
    <>
      <Section title={say.toFile} hint={say.toFileHint}>
        <Button icon={Download} className="self-start" onClick={backUp}>
          {say.backUp}
        </Button>
      </Section>
      <Section title={say.automatic} hint={say.automaticHint}>
        <RestoreChoices />
      </Section>
    </>
  );
}
