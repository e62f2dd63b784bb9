import { STANDARD_TERMS } from '../../../domain/proposal/templates/shipped.ts';
import { blockSchema } from '../../../domain/settings/library.ts';
import type { Localised } from '../../../domain/text/language.ts';
import type { Database } from '../../database.ts';

/** In format 1 the firm's terms were a setting, with the standard ones for a language that it left blank. */
export function moveTermsToLibrary(db: Database): void {
  const stored = db.prepare<[], string>("SELECT value -> 'terms' FROM settings WHERE section = 'firm'");
  const { en = '', es = '' }: Partial<Localised> = JSON.parse(stored.pluck().get() ?? '{}');
  const text = { en: en.trim() ? en : STANDARD_TERMS.en, es: es.trim() ? es : STANDARD_TERMS.es };
  const terms = blockSchema.parse({ id: 'terms', kind: 'terms', usual: true, text });
  if ((en + es).trim())
    db.prepare("INSERT INTO library VALUES ('block', ?, ?)").run(terms.id, JSON.stringify(terms));
  db.exec("UPDATE settings SET value = json_remove(value, '$.terms') WHERE section = 'firm'");
}
