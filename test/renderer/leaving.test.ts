import { expect, onTestFinished, test, vi } from 'vitest';
import { saveBeforeClosing } from '../../renderer/shell/leaving.ts';
import { flushSaves, saveSoon } from '../../renderer/stores/autosave.ts';

test('the window stays open once each time that saving starts to fail', async () => {
  const readyToClose = vi.fn();
  vi.stubGlobal('window', { setTimeout, precedent: { readyToClose } });
  vi.stubGlobal('document', {});
  vi.stubGlobal('HTMLElement', class {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const failing = () => Promise.reject(new Error('The disk is full.'));

  saveSoon('name', failing);
  await saveBeforeClosing();
  saveSoon('name', async () => {});
  await flushSaves();

  saveSoon('name', failing);
  await saveBeforeClosing();
  expect(readyToClose).not.toHaveBeenCalled();
  await saveBeforeClosing();
  expect(readyToClose).toHaveBeenCalledOnce();
});
