import type { ReactNode } from 'react';
import { defineMessages } from '../i18n.ts';
import { flushSaves, useSaveState } from '../stores/autosave.ts';
import { Button } from './button.tsx';

const useMessages = defineMessages({
  en: { saved: 'Saved', saving: 'Saving…', failed: 'Not saved: try again' },
  es: { saved: 'Guardado', saving: 'Guardando…', failed: 'Sin guardar: reintentar' },
});

export function SaveState(): ReactNode {
  const say = useMessages();
  const state = useSaveState();
  if (state !== 'failed') return <span className="text-xs whitespace-nowrap text-muted">{say[state]}</span>;
  return (
    <Button variant="danger" onClick={flushSaves}>
      {say.failed}
    </Button>
  );
}
