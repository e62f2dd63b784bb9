import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { recording } from '../support/recordings.ts';
import { button, expectAccessible, startAt, test } from './support.ts';

test('each format is decoded or refused with its cause, and a take outlives its page', async ({
  launch,
  dir,
}) => {
  const window = await launch({}, ['--use-fake-device-for-media-stream']);
  const { page, app } = window;
  await startAt(window, { screen: 'estimates' });
  const openDialog = () => page.getByRole('navigation').getByRole('button', { name: 'New estimate' }).click();
  const dialog = page.getByRole('dialog');
  const NEEDS_MODEL = 'A recording needs the speech model';
  await openDialog();

  writeFileSync(join(dir, 'empty.wav'), '');
  for (const [path, message] of [
    // Only a file whose sound was decoded and found audible gets as far as needing the model.
    ...['mp3', 'wav', 'ogg', 'webm', 'mp4'].map((type) => [recording(`formats/hello.${type}`), NEEDS_MODEL]),
    [recording('formats/opposite-channels.flac'), NEEDS_MODEL],
    [recording('dental-en.m4a'), NEEDS_MODEL],
    [recording('refused/mute.mp4'), 'mute.mp4 has no sound track'],
    [recording('refused/silent.mp3'), 'No speech was heard in silent.mp3'],
    [recording('refused/lossless.m4a'), 'a format that Precedent cannot decode'],
    [recording('refused/cut.m4a'), 'cut.m4a is damaged'],
    [recording('refused/seven-hours.webm'), 'longer than 6 hours'],
    [join(dir, 'empty.wav'), 'empty.wav is damaged'],
  ]) {
    await dialog.locator('input[type=file]').setInputFiles(path);
    await expect(button(page, 'Download')).toBeVisible();
    await button(page, 'Draft the scope').click();
    await expect(dialog.getByRole('alert')).toContainText(message);
    await button(page, /^Remove /).click();
  }

  const capture = (wanted) =>
    page.evaluate(
      (wanted) =>
        navigator.mediaDevices.getUserMedia(wanted).then(
          () => 'open',
          ({ name }) => name,
        ),
      wanted,
    );
  await test.step('the microphone opens only for Record, and the camera never', async () => {
    expect(await capture({ audio: true })).toBe('NotAllowedError');
    await window.call('takes.begin');
    expect(await capture({ audio: true, video: true })).toBe('NotAllowedError');
    await expect(dialog.getByText('Ask everyone for their consent')).toBeVisible();
    await button(page, 'Record the meeting').click();
    await expect(dialog.getByRole('meter')).not.toHaveAttribute('aria-valuenow', '0');
    expect(await capture({ audio: true })).toBe('NotAllowedError');
    await expectAccessible(page);
  });

  await test.step('it pauses, and goes on behind the dialog', async () => {
    await dialog.getByRole('button', { name: 'Pause' }).click();
    await expect(dialog.getByText('Paused')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Resume').click();
    await expect.poll(() => bytesKept(dir)).toBeGreaterThan(4000);
  });

  await test.step('after the page is lost the take is offered, and can be decoded', async () => {
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.reload());
    await expect(page.getByRole('meter')).toBeHidden();
    await openDialog();
    await button(page, 'Use').click();
    await button(page, 'Draft the scope').click();
    await expect(dialog.getByRole('alert')).toContainText(NEEDS_MODEL);
    await button(page, /^Remove /).click();
    await button(page, 'Delete').click();
    await page
      .getByRole('dialog', { name: 'Delete this recording?' })
      .getByRole('button', { name: 'Delete' })
      .click();
    await expect.poll(() => bytesKept(dir)).toBe(0);
  });

  await test.step('a stopped take joins the files', async () => {
    await button(page, 'Record the meeting').click();
    await dialog.getByRole('button', { name: 'Stop' }).click();
    await expect(button(page, /^Remove .*\.webm$/)).toBeVisible();
  });
});

function bytesKept(dir: string) {
  const takes = join(dir, 'data/recordings/.takes');
  return existsSync(takes)
    ? readdirSync(takes).reduce((sum, name) => sum + statSync(join(takes, name)).size, 0)
    : 0;
}
