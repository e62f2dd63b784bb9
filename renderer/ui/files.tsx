import { Upload, type LucideIcon } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import type { FileRef } from '../../graph/contract/command.ts';
import { UserError } from '../../graph/domain/errors.ts';
import { call, grant } from '../api.ts';
import { useSay } from '../i18n.ts';
import { notify, reportDoubt, reportError } from '../stores/notices.ts';
import { buttonClass } from './button.tsx';

interface Picking {
  /** Such as ".csv,.xlsx". */
  accept: string;
  multiple?: boolean;
  onFiles: (files: FileRef[]) => unknown;
}

function granting(onFiles: Picking['onFiles']): (files: File[]) => void {
  return (files) => void Promise.all(files.map(grant)).then(onFiles).catch(reportError);
}

interface Look {
  variant?: Parameters<typeof buttonClass>[0];
  icon?: LucideIcon;
  disabled?: boolean;
  children: ReactNode;
}

/** For a file that the page reads itself. */
export function FilePicker({
  accept,
  multiple,
  onPick,
  variant = 'secondary',
  icon: Icon,
  disabled,
  children,
}: Omit<Picking, 'onFiles'> & Look & { onPick: (files: File[]) => void }): ReactNode {
  return (
    <FileTrigger
      acceptedFileTypes={[accept]}
      allowsMultiple={multiple}
      onSelect={(files) => files?.length && onPick([...files])}
    >
      <Button isDisabled={disabled} className={buttonClass(variant, false)}>
        {Icon && <Icon size={15} />}
        {children}
      </Button>
    </FileTrigger>
  );
}

/** For files that a command reads. */
export function FileButton({ onFiles, ...picker }: Picking & Look): ReactNode {
  return <FilePicker onPick={granting(onFiles)} {...picker} />;
}

/** `children` say what can be dropped. A drop counts anywhere on the dialog or the screen around it. */
export function DropZone({ children, ...picking }: Picking & { children: ReactNode }): ReactNode {
  const say = useSay();
  const zone = useRef<HTMLDivElement>(null);
  const [over, setOver] = useState(false);
  const follow = useEffectEvent((event: DragEvent) => {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(type === 'dragover');
    if (type === 'drop') granting(picking.onFiles)([...dataTransfer.files]);
  });

  useLayoutEffect(() => {
    const around = zone.current?.closest<HTMLElement>('[role=dialog], main');
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      around?.addEventListener(type, (event) => follow(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <div
      ref={zone}
      className={`flex flex-col items-center gap-2 rounded-lg border border-dashed p-5 text-center ${over ? 'border-accent bg-accent-soft' : 'border-line-strong'}`}
    >
      <div className="text-muted">{children}</div>
      <FileButton icon={Upload} {...picking}>
        {say('files.choose')}
      </FileButton>
    </div>
  );
}

/** Gives a function that asks where to save, writes there, and says that it is done. */
export function useSaveAs(): (
  name: string,
  write: (file: FileRef, acceptFlags: boolean) => Promise<unknown>,
) => Promise<void> {
  const say = useSay();
  return async (name, write) => {
    const file = await call('files.chooseTarget', { name: name.replace(/[\\/:*?"<>|]/g, '-') });
    if (!file) return;
    const save = async (acceptFlags: boolean): Promise<void> => {
      await write(file, acceptFlags);
      notify(say('files.saved', { name: file.name }), {
        label: say('files.show'),
        run: () => call('files.reveal', { file }),
      });
    };
    await save(false).catch((error) => {
      if (!(error instanceof UserError && error.problem.kind === 'ambiguous')) throw error;
      reportDoubt(error, { label: say('proposal.exportAnyway'), run: () => save(true) });
    });
  };
}
