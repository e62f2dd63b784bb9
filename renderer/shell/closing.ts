import { flushSaves } from '../stores/autosave.ts';
import { reportError } from '../stores/notices.ts';

let warned = false;

/** If an edit cannot be saved the window says why and stays open; closing it again leaves anyway. */
export async function saveBeforeClosing(): Promise<void> {
  // A number that is being typed is handed over when its field loses focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  try {
    await flushSaves();
  } catch (error) {
    reportError(error);
    if (!warned) return void (warned = true);
  }
  window.precedent.readyToClose();
}
