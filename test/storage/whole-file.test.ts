import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { settle } from '../../graph/app/problems.ts';
import { makeWhole, writeWhole } from '../../graph/storage/whole-file.ts';
import { tempDir, tempFile } from '../support/app.ts';

test('a file is replaced only when its new content is complete', async () => {
  const path = tempFile('quote.pdf', 'old');
  await makeWhole(path, async (draft) => {
    writeFileSync(draft, 'new');
    expect(readFileSync(path, 'utf8')).toBe('old');
  });
  expect(readFileSync(path, 'utf8')).toBe('new');
  expect(readdirSync(dirname(path))).toEqual(['quote.pdf']);
});

test.skipIf(process.platform === 'win32')('running out of room part way keeps the old file', () => {
  const path = tempFile('quote.pdf', 'old');
  const module = import.meta.dirname + '/../../graph/storage/whole-file.ts';
  const script = `require(process.argv[1]).writeWhole(process.argv[2], Buffer.alloc(1e6)).catch((e) => console.log(e.code))`;
  const limited = ['-c', 'ulimit -f 20; exec "$@"', 'sh', process.execPath, '-e', script, module, path];
  expect(spawnSync('sh', limited, { encoding: 'utf8' }).stdout.trim()).toBe('EFBIG');
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(dirname(path))).toEqual(['quote.pdf']);
});

test('a failure names the file that was asked for', async () => {
  const result = await settle(() => writeWhole(join(tempDir(), 'unplugged', 'quote.pdf'), 'new'));
  expect(result.problem.text.en).toContain('cannot find "quote.pdf" or its folder');
});

test('a file that another program holds for a moment is still replaced', () => {
  const path = tempFile('quote.pdf', 'old');
  const module = import.meta.dirname + '/../../graph/storage/whole-file.ts';
  // What Windows answers while a virus scanner has the file open.
  const script = `
    const { rename } = fs, refusals = ['EPERM', 'EBUSY', 'EACCES'];
    fs.rename = (from, to, done) =>
      refusals.length ? done(Object.assign(new Error(), { code: refusals.pop() })) : rename(from, to, done);
    require(process.argv[1]).writeWhole(process.argv[2], 'new').then(() => process.stdout.write(refusals.length + ' left'))`;
  expect(spawnSync(process.execPath, ['-e', script, module, path], { encoding: 'utf8' }).stdout).toBe(
    '0 left',
  );
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test.skipIf(process.platform === 'win32')(
  'a piece of a recording that finds no room leaves none of itself',
  () => {
    const dir = tempDir();
    const module = import.meta.dirname + '/../../graph/app/recordings/sounds.ts';
    const script = `const sounds = new (require(process.argv[1]).Sounds)(process.argv[2]);
    sounds.append('a', Buffer.from('heard')).then(() => sounds.append('a', Buffer.alloc(1e6))).catch((e) => console.log(e.code))`;
    const limited = ['-c', 'ulimit -f 20; exec "$@"', 'sh', process.execPath, '-e', script, module, dir];
    expect(spawnSync('sh', limited, { encoding: 'utf8' }).stdout.trim()).toBe('EFBIG');
    expect(readFileSync(join(dir, 'recordings/.takes/a'), 'utf8')).toBe('heard');
  },
);
