import { flushSaves, useSaveState } from '../stores/autosave.ts';
import { reportError } from '../stores/notices.ts';

/** A number that is being typed is handed over when its field loses focus, which a field that is removed never does. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

let warned = false;
useSaveState.subscribe((state) => (warned &&= state !== 'saved'));

/** If an edit cannot be saved the window says why and stays open; closing it again leaves anyway. */
export async function saveBeforeClosing(): Promise<void> {
  leaveField();
  try {
    await flushSaves();
  } catch (error) {
    reportError(error);
    if (!warned) return void (warned = true);
  }
  window.precedent.readyToClose();
}
