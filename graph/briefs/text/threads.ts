import { headerAt } from './mail-headers.ts';

const QUOTED = /^ {0,3}> ?/;
const MAX_DEPTH = 100;

export interface Thread {
  isMail: boolean;
  subject: string;
  /** The lines of each mail, oldest first. Any other text counts as one mail. */
  mails: string[][];
}

interface Mail {
  subject?: string;
  sent?: number;
  /** Its own lines, in runs that its quotations divide. */
  runs: string[][];
  quoted: Mail[];
}

/** A reply stands above the mail that it answers, and what was said last must come last. */
export function threadOf(lines: string[]): Thread {
  const mails = mailsIn(lines, 0);
  return {
    isMail: mails.length > 1,
    subject: mails.find(({ subject }) => subject)?.subject ?? '',
    mails: mails.flatMap(({ runs }) => runs).filter((run) => run.some(Boolean)),
  };
}

function mailsIn(lines: string[], depth: number): Mail[] {
  const plain = lines.map((line) =>
    line
      .trim()
      .replace(/^###### /, '')
      .replace(/ +/g, ' '),
  );
  const unquoted = plain.map((line) => line.replace(QUOTED, ''));
  let mail: Mail = { runs: [[]], quoted: [] };
  const mails = [mail];
  for (let at = 0; at < lines.length;) {
    const header = headerAt(plain, at);
    // Apple Mail puts the attribution inside the quotation.
    if (depth > MAX_DEPTH || !(header ?? headerAt(unquoted, at))) {
      mail.runs.at(-1)?.push(lines[at++] ?? '');
      continue;
    }
    const start = (at += header?.length ?? 0);
    while (plain[at] === '' || plain[at]?.startsWith('>')) at++;
    const quotation = lines.slice(start, at).map((line) => line.replace(/^ *> ?/, ''));
    // Below a header's fields, a quotation is the start of that mail. Below "… wrote:", it is the whole of it.
    if (header?.subject !== undefined || !quotation.some(Boolean))
      mails.push((mail = { ...header, runs: [[]], quoted: [] }));
    mail.quoted.push(...(quotation.some(Boolean) ? mailsIn(quotation, depth + 1) : []));
    mail.runs.push([]);
  }
  // Mails that were pasted or printed one after another may be in order already.
  const dates = mails.flatMap(({ sent }) => sent ?? []);
  if ((dates[0] ?? 0) >= (dates.at(-1) ?? 0)) mails.reverse();
  return mails.flatMap((each) => [...each.quoted, each]);
}
