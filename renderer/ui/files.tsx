import { Upload } from 'lucide-react';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import type { FileRef } from '../../graph/contract/command.ts';
import { call, grant } from '../api.ts';
import { defineMessages } from '../i18n.ts';
import { notify, reportError } from '../stores/notices.ts';
import { Button } from './button.tsx';

const useMessages = defineMessages({
  en: { choose: 'Choose files…', saved: (name: string) => `Saved ${name}`, show: 'Show in folder' },
  es: {
    choose: 'Elegir archivos…',
    saved: (name) => `Se ha guardado ${name}`,
    show: 'Mostrar en la carpeta',
  },
});

interface Picking {
  /** Such as ".csv,.xlsx". */
  accept: string;
  multiple?: boolean;
  onFiles: (files: FileRef[]) => unknown;
}

function hand(files: FileList | null, onFiles: Picking['onFiles']): void {
  if (files?.length)
    Promise.all([...files].map(grant))
      .then(onFiles)
      .catch(reportError);
}

export function FileButton({
  accept,
  multiple,
  onFiles,
  ...button
}: Picking & ComponentProps<typeof Button>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          hand(target.files, onFiles);
          target.value = '';
        }}
      />
    </>
  );
}

/** `children` say what can be dropped. */
export function DropZone({ children, ...picking }: Picking & { children: ReactNode }): ReactNode {
  const say = useMessages();
  const [over, setOver] = useState(false);
  return (
    <div
      className={`flex flex-col items-center gap-2 rounded-lg border border-dashed p-5 text-center ${over ? 'border-accent bg-accent-soft' : 'border-line-strong'}`}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        hand(event.dataTransfer.files, picking.onFiles);
      }}
    >
      <div className="text-muted">{children}</div>
      <FileButton icon={Upload} {...picking}>
        {say.choose}
      </FileButton>
    </div>
  );
}

/** Gives a function that asks where to save, writes there, and says that it is done. */
export function useSaveAs(): (name: string, write: (file: FileRef) => Promise<unknown>) => Promise<void> {
  const say = useMessages();
  return async (name, write) => {
    const file = await call('files.chooseTarget', { name: name.replace(/[\\/:*?"<>|]/g, '-') });
    if (!file) return;
    await write(file);
    notify(say.saved(file.name), { label: say.show, run: () => call('files.reveal', { file }) });
  };
}
