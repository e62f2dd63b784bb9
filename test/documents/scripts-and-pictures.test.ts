import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { compose } from '../../graph/documents/compose.ts';
import { toDocx } from '../../graph/documents/docx/file.ts';
import { toHtml } from '../../graph/documents/html/page.ts';
import { toMarkdown } from '../../graph/documents/markdown.ts';
import { isRightToLeft } from '../../graph/domain/text/direction.ts';
import { finish, openPlainApp, tempDir, tempFile, toReviewGate } from '../support/app.ts';
import { nodeHost } from '../support/host.ts';
import { partsOf, RATES, revisionOf, runOf, taskList } from '../support/proposal.ts';

const html = (revision) => toHtml(compose(revision), join(nodeHost.resourcesDir, 'fonts'));
const wordXml = async (revision) => partsOf(await toDocx(compose(revision)))['word/document.xml'];
const withText = (edited: string, more = {}) =>
  revisionOf(
    runOf([{ title: 'לוח שנה', hours: 8 }], RATES, { proposal: { drafted: null, edited }, ...more }),
  );

test.each([
  ['Acme היא חברה ותיקה.', true],
  ['شركة النور needs a booking system.', false],
  ['نظام CRM', true],
  ['12 - 3', false],
])('"%s" runs from the right: %s', (text, expected) => expect(isRightToLeft(text)).toBe(expected));

test('right-to-left paragraphs, titles and cells are laid out so, but not in an earlier revision', async () => {
  const revision = withText('# ملخص\n\nשלום Acme Ltd, ברוכים הבאים.\n\n- פריט\n\nPlain words.\n\n{{scope}}', {
    name: 'منصة الحجز',
  });
  const fromRight = ['منصة الحجز', 'ملخص', 'שלום Acme Ltd, ברוכים הבאים.', 'פריט', 'לוח שנה'];
  expect([...html(revision).matchAll(/ data-rtl>([^<]*)/g)].map(([, text]) => text)).toEqual(fromRight);
  expect(html(revision)).toContain('direction: rtl');

  const paragraphs = (await wordXml(revision)).split('</w:p>').filter((xml) => xml.includes('<w:bidi/>'));
  expect(paragraphs.map((xml) => xml.replace(/<[^>]*>/g, ''))).toEqual(fromRight);
  const runs = paragraphs[2].split('</w:r>').filter((xml) => xml.includes('<w:rtl/>'));
  expect(runs.map((xml) => xml.replace(/<[^>]*>/g, ''))).toEqual(['שלום ', ', ברוכים הבאים.']);

  const earlier = { ...revision, proposal: { ...revision.proposal, form: undefined } };
  expect(html(earlier)).not.toContain('direction: rtl');
  expect(await wordXml(earlier)).not.toMatch(/<w:(bidi|rtl)/);
});

const icon = readFileSync(join(nodeHost.resourcesDir, 'icon.png'));
const picture = { type: 'png', data: icon.toString('base64'), width: 400, height: 200 };
const SHOWN = '![Our \\<team\\>](picture:team "medium")';

test('a picture prints in every format, and a revision holds only those that it prints', async () => {
  const revision = withText(`${SHOWN}\n\n![Gone](picture:gone)`, {
    pictures: { team: picture, unused: picture },
  });
  expect(revision.proposal.pictures).toEqual({ team: picture });
  const source = `data:image/png;base64,${picture.data}`;
  expect(html(revision)).toContain(`style="width:60%" alt="Our &lt;team&gt;" src="${source}"`);
  expect(html(revision)).toContain('![Gone](picture:gone)');
  expect(toMarkdown(compose(revision))).toContain(`![Our \\<team\\>](${source})`);
  const files = unzipSync(await toDocx(compose(revision)));
  expect(Object.values(files).some((bytes) => icon.equals(bytes))).toBe(true);
  const [, width, height] = /<wp:extent cx="(\d+)" cy="(\d+)"/.exec(await wordXml(revision));
  // A line of exact height would cut it off.
  expect(await wordXml(revision)).toMatch(/w:lineRule="auto"[^>]*\/><\/w:pPr><w:r><w:drawing>/);
  expect(Number(width) / Number(height)).toBeCloseTo(2);
});

test('pictures travel in an estimate file, and a copy for a new client has none', async () => {
  const app = openPlainApp();
  const { id } = await toReviewGate(app, {
    path: tempFile('a.csv', taskList([{ title: 'Login', hours: 8 }])),
  });
  await finish(app, id, { validate: false });
  await app.call('runs.save', { id, proposal: `Hello.\n\n${SHOWN}\n\nBye.`, pictures: { team: picture } });
  const [colleague, path] = [openPlainApp(), join(tempDir(), 'a.precedent')];
  await app.call('team.saveEstimate', { id, file: app.files.grant(path, 'write') });
  await colleague.call('team.openEstimate', { file: colleague.files.grant(path, 'read') });
  expect((await colleague.call('runs.get', { id })).pictures).toEqual({ team: picture });

  const copy = async (sameClient: boolean) => {
    const { proposal, pictures } = await app.call(
      'runs.get',
      await app.call('runs.duplicate', { id, name: 'Copy', sameClient }),
    );
    return [proposal.edited, pictures];
  };
  expect(await copy(true)).toEqual([expect.stringContaining(SHOWN), { team: picture }]);
  expect(await copy(false)).toEqual(['Hello.\n\nBye.', {}]);
});
