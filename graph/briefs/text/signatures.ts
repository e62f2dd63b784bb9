import { isName } from '../../domain/text/speakers.ts';
import { fold } from '../../domain/text/words.ts';

// These patterns are for lower-case text without accents.
const GREETING =
  /^(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|hola|estimad[oa]s?|querid[oa]s?|buen[oa]s)\b/;
const NAME_AS_GREETING = /^\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?,$/u;
const FAREWELLS = [
  '(?:(?:with )?(?:very )?(?:kind(?:est)?|best|warm(?:est)?|many|all the) )?(?:regards|wishes|best|thanks)',
  'thanks? (?:you|again|so much|a lot|in advance)(?: very much| in advance| again)?',
  '(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|yours|cheers|warmly|respectfully|(?:talk|speak) soon|br',
  '(?:reciban? )?(?:un )?(?:cordial |fuerte )?(?:saludos?|abrazos?)(?: cordial(?:es)?)?',
  '(?:muchas |mil )?gracias(?: de antemano)?|(?:muy )?atentamente|atte|cordialmente|quedo atent[oa]',
].join('|');
const FAREWELL = new RegExp(
  `^(?:${FAREWELLS})(?:(?:,| and| &| y) (?:${FAREWELLS}))?(?:[,.!]*$|, (?<name>.{1,40})$)`,
);
const MAIL_PROGRAM =
  /^(?:sent (?:from|with|via) .{1,40}|get outlook for .{1,60}|enviado desde .{1,40}|obtener outlook para .{1,60}|\[(?:quoted text hidden|el texto citado esta oculto)\])$/;
const DISCLAIMER = new RegExp(
  [
    String.raw`^(?:[^.]{0,40}: )?(?:the (?:information|contents?) [^.]{0,40})?this (?:e-?mail|electronic|message|communication|transmission)\b.{0,160}\b(?:confidential|privileged|intended (?:solely|only)|scanned for|originated (?:from )?outside)`,
    String.raw`^if you (?:are not the intended|have received this)`,
    String.raw`^.{0,40}(?:(?:consider|think of) the environment|(?:before printing|antes de imprimir) (?:this|este) (?:e-?mail|message|correo|mensaje))`,
    String.raw`^(?:disclaimer|confidentiality not(?:ice|e)|aviso (?:legal|de confidencialidad)):.{80}`,
    String.raw`^(?:[^.]{0,40}: )?(?:(?:la informacion|el contenido) [^.]{0,40})?este (?:mensaje|correo|e-?mail)\b.{0,160}\b(?:confidencial|exclusivamente|destinatario)`,
    String.raw`^.{0,60}(?:de conformidad con|en cumplimiento de).{0,200}(?:le informamos|sus datos)`,
    String.raw`^you (?:received|are receiving) this (?:e-?mail|message) because`,
  ].join('|'),
);
const POSTSCRIPT = /^(?:p\.? ?)+(?:s\b|d[.:])/;
const REQUEST =
  /\b(?:(?:we|i)(?: also| do not| don't| no longer| would|'d)* (?:need|want|like|forgot)|one more thing|by the way|(?:could|can) (?:you|we) (?:also )?(?:add|include|quote)|please (?:also )?(?:add|include|drop|remove)|forget the|necesit(?:amos|o)|quer(?:emos|riamos)|nos gustaria|se me olvid\w+|por cierto|una cosa mas)\b/;
const RULE = /\b(?:must|should|shall|needs? to|deb(?:e|era|eria)n?|tienen? que)\b/;
const ABOUT_THE_MAIL =
  /\b(?:recipients?|addressee|sender|viruses|th(?:is|e) (?:e-?mail|message)|you (?:must|should)|your (?:data|address)|destinatario|remitente|este (?:mensaje|correo)|sus datos)\b/;
const CONTACT = /\S@\S|\bwww\.|(?:\d[ ().-]{0,2}){9}/;
const STRUCTURE = /^ *(?:#{1,5} |- |\d+[.)] |\| ---)/;
const MAX_SIGNATURE_LINES = 25;
const MAX_CONTACT_CHARACTERS = 100;

/** Whether a text with no mail headers is still a mail or a letter. */
export function isLetter(paragraphs: string[]): boolean {
  return (
    paragraphs.slice(0, 3).some((line) => GREETING.test(plain(line)) || NAME_AS_GREETING.test(line)) ||
    paragraphs.some((line, at) => isNotice(line) || isFarewell(paragraphs, at))
  );
}

type Split = Record<'body' | 'signature', string[]>;

/** Parts a mail's own words from its signature and its disclaimers, which advertise and forbid but ask for nothing. */
export function splitSignature(paragraphs: string[]): Split {
  const split: Split = { body: [], signature: [] };
  let linesBelow: number | null = null;
  let isDocument = false;
  for (const [at, line] of paragraphs.entries()) {
    if (linesBelow === null && startsSignature(paragraphs, at)) {
      linesBelow = 0;
      isDocument = holdsDocument(paragraphs.slice(at, at + MAX_SIGNATURE_LINES + 1));
    } else if (linesBelow !== null) {
      // Another mail may follow the name, and so may the document that a covering letter presents.
      linesBelow = GREETING.test(plain(line)) || (isDocument && linesBelow > 0) ? null : linesBelow + 1;
    }
    if (!isNotice(line) && (linesBelow === null || asksForSomething(line))) split.body.push(line);
    else if (line !== '--' && !FAREWELL.test(plain(line))) split.signature.push(unmarked(line));
  }
  return split;
}

function startsSignature(lines: string[], at: number): boolean {
  const line = lines[at] ?? '';
  // A gateway's warning stands at the top, and a disclaimer may run to several paragraphs.
  const isLastWords = at > 1 && DISCLAIMER.test(plain(line));
  return line === '--' || isLastWords || isFarewell(lines, at) || startsContactDetails(lines, at);
}

function holdsDocument(below: string[]): boolean {
  const end = below.findIndex((line) => GREETING.test(plain(line)));
  const lines = end < 0 ? below : below.slice(0, end);
  return lines.length > MAX_SIGNATURE_LINES || lines.filter((line) => STRUCTURE.test(line)).length > 1;
}

function isNotice(line: string): boolean {
  const text = plain(line);
  return MAIL_PROGRAM.test(text) || (DISCLAIMER.test(text) && !REQUEST.test(text.slice(0, 40)));
}

function asksForSomething(line: string): boolean {
  const text = plain(line);
  return POSTSCRIPT.test(text) || ((REQUEST.test(text) || RULE.test(text)) && !ABOUT_THE_MAIL.test(text));
}

/** "Thanks!" also opens a reply and "Thank you." is said in any call, so a farewell needs a name after it. */
function isFarewell(lines: string[], at: number): boolean {
  const line = lines[at] ?? '';
  const match = FAREWELL.exec(plain(line));
  if (!match || at === 0) return false;
  const name = match.groups?.name;
  if (name) return at > 1 && !line.endsWith('.') && isSigner(line.slice(-name.length));
  const next = lines[at + 1];
  if (next === undefined || next === '--') return true;
  return isSigner(next) && (line.endsWith(',') || !/\p{Ll}\.$/u.test(next));
}

function startsContactDetails(lines: string[], at: number): boolean {
  const next = lines.slice(at + 1, at + 6);
  const contact = next.findIndex((line) => CONTACT.test(line));
  return (
    at > 0 &&
    contact >= 0 &&
    /^\p{Lu}\S+ \p{Lu}[^:]*$/u.test(unmarked(lines[at] ?? '')) &&
    isSigner(lines[at] ?? '') &&
    next
      .slice(0, contact + 1)
      .every(
        (line) =>
          line.length < MAX_CONTACT_CHARACTERS && !STRUCTURE.test(line) && !/\p{Ll}{4}[.?:]$/u.test(line),
      )
  );
}

function isSigner(line: string): boolean {
  const [name = ''] = unmarked(line)
    .replace(/^(?:[-–—~|] ?|The |El equipo de )/, '')
    .split(/ ?[,|–—] | - /);
  return /^\p{L}/u.test(name) && !/[?!:]/.test(name) && isName(name.replace(/ (?:and|team)\b/g, ''));
}

function unmarked(line: string): string {
  return line.replace(/^###### /, '');
}

function plain(line: string): string {
  return fold(unmarked(line));
}
