import { expect, test } from 'vitest';
import { atRest, expectToSurvive, killsOr, SEED } from '../support/kills.ts';
import { speechModelDir } from '../support/models/speech.ts';
import { grantIn } from '../support/page.ts';
import { recording } from '../support/recordings.ts';
import { answerDialogsWith } from '../support/window.ts';

const KILLS = killsOr(2);

function jobIn() {
  let started = false;
  return {
    phases: {
      async transcribe({ app, call, page }) {
        if ((await call('speech.status')).state !== 'ready') {
          await answerDialogsWith(app, await speechModelDir());
          await call('speech.useFolder', { folder: await call('files.chooseFolder') });
        }
        const runs = await call('runs.list');
        if (started) expect(runs).toHaveLength(1);
        if (runs.length === 0)
          await call('runs.start', { files: [await grantIn(page, recording('dental-en.m4a'))] });
        started = true;
        expect((await atRest(call)).status).toBe('scope_gate');
      },
    },
    async outcome({ call }) {
      const { id, transcript, scope } = await atRest(call);
      const titles = scope.tasks.map(({ title }) => title);
      return { transcript, titles, hasSound: await call('recordings.hasSound', { id }) };
    },
  };
}

test(
  `${KILLS} kills (seed ${SEED}) in a transcription lose and repeat no word`,
  { timeout: (KILLS + 3) * 180_000 },
  async () => {
    expect(await expectToSurvive(jobIn, KILLS)).toMatchObject({
      transcript: expect.stringContaining('reminder'),
      hasSound: true,
    });
  },
);
