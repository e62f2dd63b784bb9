import { fold } from '../../domain/text/words.ts';

const SEPARATOR =
  /^(?:-{2,} ?(?:original message|forwarded message|mensaje (?:original|reenviado)|reply message) ?-{2,}|begin forwarded message:|inicio del mensaje reenviado:)$/i;
/** "On 4 March, Ana wrote:". A client writes it in the language of their mail program. */
const ATTRIBUTION =
  /^(?:-+ )?(?=.*(?:\d{4}|\d:\d\d|\d\/\d))(?:(?:On|El|Le|Am|Op|Em|Il|En) .{6,250}(?:wrote|escribió|écrit|schrieb|schreef|escreveu|scritto|escriure)(?: .{0,100})?|.{0,150}@.{1,100}(?:wrote|escribió|>)) ?(?::|:? -{3,})$/;
const OPENS_ATTRIBUTION = /^(?:On|El|Le|Am|Op|Em|Il) .{0,40}\d/;
const MAX_ATTRIBUTION_LINES = 3;
const MAX_ATTRIBUTION_CHARACTERS = 400;
const FIELDS = {
  from: 'from|de|von|van|da',
  date: 'sent|date|enviado(?: el)?|fecha|gesendet|datum|envoyé|verzonden',
  subject: 'subject|asunto|betreff|objet|onderwerp|assunto',
  other: 'to|para|an|à|aan|cc|cco|bcc|reply-to|responder a|importance|importancia|attachments|datos adjuntos',
};
const field = (names: string): RegExp => new RegExp(String.raw`^(?:\| )?(?:${names}) ?:(?: \|)?(?: |$)`, 'i');
const [FROM, DATE, SUBJECT] = [field(FIELDS.from), field(FIELDS.date), field(FIELDS.subject)];
const ANY_FIELD = field(Object.values(FIELDS).join('|'));
/** Gmail's printed thread has the sender and the date on one line, with no field's name. */
const SENDER_AND_DATE = /^[^<>:]{1,60}<\S+@\S+>.{0,30}\d{4}.{0,12}\d:\d\d/;
const MAX_HEADER_LINES = 30;
const REPLY_PREFIX = /^(?:(?:re|fwd?|rv|aw|wg) ?: *|\[extern\w*\] *)+/i;
const MONTHS = 'jan|ene feb mar apr|abr may jun jul aug|ago sep oct nov dec|dic'
  .split(' ')
  .map((month) => new RegExp(String.raw`\b(?:${month})[a-z]*\.?,? (?:de )?\d`));

/** What a mail program writes above a mail. */
export interface Header {
  /** In lines. */
  length: number;
  subject?: string;
  sent?: number;
}

export function headerAt(lines: string[], at: number): Header | null {
  const line = lines[at];
  if (!line || line.startsWith('>')) return null;
  if (SEPARATOR.test(line)) return { length: 1 };
  const next = lines.slice(at, at + MAX_HEADER_LINES);
  return attribution(next) ?? (ANY_FIELD.test(line) || SENDER_AND_DATE.test(line) ? fields(next) : null);
}

/** Gmail wraps it, even inside the address. */
function attribution([first = '', ...rest]: string[]): Header | null {
  let text = first;
  for (const [index, line] of [...rest, ''].slice(0, MAX_ATTRIBUTION_LINES).entries()) {
    if (text.length > MAX_ATTRIBUTION_CHARACTERS) break;
    if (ATTRIBUTION.test(text)) return { length: index + 1 };
    if (!line || !OPENS_ATTRIBUTION.test(first) || OPENS_ATTRIBUTION.test(line)) break;
    text += ` ${line}`;
  }
  return null;
}

/** Outlook's From, Sent, To and Subject. A list of recipients wraps, and blank lines may come between. */
function fields(lines: string[]): Header | null {
  const isWrapped = (index: number): boolean =>
    /[@;]|^\| ---/.test(lines[index] ?? '') &&
    !!lines[index - 1] &&
    !SUBJECT.test(lines[index - 1] ?? '') &&
    lines.slice(index, index + 4).some((line) => ANY_FIELD.test(line));
  const end = lines.findIndex(
    (line, index) => index > 0 && line && !ANY_FIELD.test(line) && !isWrapped(index),
  );
  const header = end < 0 ? lines : lines.slice(0, end);
  const value = (name: RegExp): string | undefined =>
    header
      .find((line) => name.test(line))
      ?.replace(name, '')
      .replace(/ \|$/, '');
  const printed = header.find((line) => SENDER_AND_DATE.test(line));
  const [from, subject] = [value(FROM) ?? printed, value(SUBJECT)];
  if (from === undefined || header.filter(Boolean).length < 2) return null;
  if (subject === undefined && !from.includes('@')) return null;
  return {
    length: header.length,
    subject: subject?.replace(REPLY_PREFIX, ''),
    sent: timeOf(value(DATE) ?? printed?.replace(/.*>/, '') ?? ''),
  };
}

/** Only for putting mails in order. A date such as 03/04/2025 is ambiguous, and gives nothing. */
function timeOf(date: string): number | undefined {
  const text = fold(date).replace(/^(?:mar|martes)\.?,/, '');
  const iso = /(\d{4})-(\d\d)-(\d\d)/.exec(text);
  const month = iso ? Number(iso[2]) - 1 : MONTHS.findIndex((name) => name.test(text));
  const [year, day] = [/\b\d{4}\b/.exec(text)?.[0], iso?.[3] ?? /(?<![\d:])\d\d?(?![\d:])/.exec(text)?.[0]];
  if (month < 0 || !year || !day) return undefined;
  const [, hour = 0, minute = 0, half] = /(\d\d?):(\d\d)(?::\d\d)?(?: ?([ap])\.? ?m)?/.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  return Date.UTC(Number(year), month, Number(day), hours, Number(minute));
}
