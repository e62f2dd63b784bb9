import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { paste } from './support.ts';

const TURNS = [
  ['Ana Gil', 'What is the trouble?'],
  ['Bo Lund', 'People ring at 9:00 for a canoe. One rule: they book online.'],
  ['Ana Gil', 'Okay.'],
  ['Bo Lund', 'And they pay by card.'],
];
const CALL = TURNS.map(([name, speech]) => `${name}: ${speech}`);

const LAYOUTS = [
  '0:0T - NAME (Canoe Hire)\n  SPEECH\n',
  '[@0:0T](https://notes.example/1?t=T) - **NAME**\nSPEECH\n',
  '0:0T | NAME\nSPEECH',
  'NAME | 00:0T\nSPEECH',
  'NAME | 00:0T - 00:1T\nSPEECH',
  'NAME - 00:0T\nSPEECH',
  'NAME: 00:0T\nSPEECH\n',
  'NAME (00:0T):\nSPEECH\n',
  'NAME (10:0T AM)\nSPEECH',
  '[NAME] 14:02:0T\nSPEECH\n',
  '### NAME [00:0T]\nSPEECH\n',
  '**NAME (00:0T):** SPEECH',
  '**NAME** *[00:0T]*: SPEECH',
  'NAME [00:00:0T] SPEECH',
  'NAME: [00:00:0T] SPEECH',
  'NAME    00:00:0T    SPEECH',
  '- 00:0T NAME: SPEECH',
  '[00:0T](https://notes.example/1) NAME: SPEECH\n',
  '[00:0T.000 --> 00:0T.900] [NAME]: SPEECH',
  '[T.00s -> T.90s] NAME: SPEECH',
  '14:02:0T From NAME to Everyone: SPEECH',
  'A\nNAME\n00:0T\nSPEECH',
  '00:0T\nNAME\nSPEECH',
  'NAME\n0 minutes T seconds0:0T\nNAME 0 minutes T seconds\nSPEECH',
  'NAME: 00:0T SPEECH',
  '0:0T – NAME\nSPEECH',
  '0:0:T.0 --> 0:0:T.9\nNAME\nSPEECH',
  'NAME:\nSPEECH\n',
  '**NAME**\nSPEECH\n',
];

test.each(LAYOUTS)('reads turns laid out as %j', async (layout) => {
  const text = TURNS.map(([name, speech], at) =>
    layout
      .replace(/(?<![A-Z])T(?![A-Z])/g, `${at}`)
      .replaceAll('NAME', name)
      .replace('SPEECH', speech),
  ).join('\n');
  expect(await paste(text)).toEqual({ lines: CALL, notes: [] });
});

test('a speaker whom the tool could not name is still a speaker', async () => {
  const { lines } = await paste('Ana Gil 0:01\nGo on.\nUnknown speaker 0:04\nA map.');
  expect(lines).toEqual(['Ana Gil: Go on.', 'Unknown speaker: A map.']);
});

test('a call on one line is divided between its two sides', async () => {
  expect((await paste('Me: What is it?  Them: A shop.  Me: Fine.')).lines).toEqual([
    'Me: What is it?',
    'Them: A shop.',
    'Me: Fine.',
  ]);
});

test("a notetaker's remarks are named and left out, and the speech after them is kept", async () => {
  const { lines, notes } = await paste(`Canoes - May 2
VIEW RECORDING - 3 mins (No highlights): https://notes.example/1
---
0:00 - Ana Gil
  Go on.
0:04 - Bo Lund
  We need a calendar.
  ACTION ITEM: Send Ana the logo – WATCH: https://notes.example/1?timestamp=5.9  And a map.`);
  expect(lines).toEqual(['Ana Gil: Go on.', 'Bo Lund: We need a calendar. And a map.']);
  expect(notes).toEqual([expect.stringContaining('“Send Ana the logo”')]);
});

test.each([
  ['above', `## Summary\n- Build a blog\n## Transcript\nCALL`],
  ['below', `Date: 2 May\nAttendees: Ana Gil, Bo Lund\nCALL\n## Action items\n- Build a blog`],
])('a summary %s the transcript is left out', async (_, page) => {
  const call = CALL.map((turn, at) => `00:0${at} ${turn}`).join('\n');
  expect(await paste(page.replace('CALL', call))).toEqual({
    lines: CALL,
    notes: [expect.stringContaining('summary was left out')],
  });
});

describe('speech with no speakers', () => {
  const PIECES = ['We hire out', 'canoes', 'and we need', 'a calendar.', 'Yes', 'That is all.'];

  test.each([
    '[00:0T.000 --> 00:0T.900]  SPEECH',
    '[00:00:0T,000 --> 00:00:0T,900] SPEECH [BLANK_AUDIO]',
    '00:0T.000 --> 00:0T.900 SPEECH',
    '[00:0T.000 --> 00:0T.900] \u001b[32mSPEECH\u001b[0m',
    '[T.00s -> T.90s] SPEECH',
    '(0:0T - 0:1T) SPEECH',
    '0:0T\nSPEECH',
    '0:00:0T.000,0:00:0T.900\nSPEECH\n',
  ])('is joined from %j', async (layout) => {
    const text = PIECES.map((piece, at) => layout.replace(/T(?![A-Z])/g, `${at}`).replace('SPEECH', piece));
    expect((await paste(text.join('\n'))).lines).toEqual([PIECES.join(' ')]);
  });

  const captions = (cues: string[]) =>
    `WEBVTT\n\n${cues.map((cue) => `00:01.000 --> 00:02.000 align:start\n${cue}`).join('\n\n')}`;

  test('comes once from rolling captions', async () => {
    const line = fc.integer({ min: 2, max: 7 });
    await fc.assert(
      fc.asyncProperty(fc.array(line, { minLength: 3 }), fc.boolean(), async (lengths, holds) => {
        const lines = lengths.map((length, row) =>
          Array.from({ length }, (_, at) => `w${row}x${at}y`).join(' '),
        );
        const cues = lines.flatMap((text, at) => [
          `${lines[at - 1] ?? ''}\n${text}`,
          ...(holds ? [text] : []),
        ]);
        expect((await paste(captions(cues))).lines).toEqual([lines.join(' ')]);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test('keeps a repeat that was said', async () => {
    const cues = ['We need it very', 'very soon.', 'No app.', 'No app.', 'Only a site.', 'That is all.'];
    expect((await paste(captions(cues))).lines).toEqual([cues.join(' ')]);
  });
});

test.each([
  'Our day:\n9:00 - Doors Open\nGuests sign in.\n10:30 - Main Talk\nIt is streamed.\nWe need a ticket shop.',
  'Monday: 9:00 - 17:00\nTuesday: 9:00 - 17:00\nWe need a calendar.',
  'We need a timetable.\nMonday 9:00 Yoga\nMonday 10:00 Pilates\nTuesday 9:00 Spin',
  '## Story\n- Book a canoe\n## Criteria\n- By card\n## Story\n- Cancel\n## Criteria\n- By phone',
  'We hire out canoes.\nThank you.\nOkay.\nThe calendar is on paper.',
])('a document that only looks like a call stays whole: %j', async (text) => {
  expect(await paste(text)).toEqual({ lines: text.split('\n'), notes: [] });
});

test('a list in a chat message keeps a line for each item', async () => {
  const chat =
    '0:01\nAna Gil: We need:\n* Berth map\n* Lift tickets\n\nThat is all.\n\n0:02\nBo Lund: Fine.\n\n0:03\nAna Gil: Bye.';
  expect((await paste(chat)).lines).toEqual([
    'Ana Gil: We need:',
    'Ana Gil: • Berth map',
    'Ana Gil: • Lift tickets',
    'Ana Gil: That is all.',
    'Bo Lund: Fine.',
    'Ana Gil: Bye.',
  ]);
});
