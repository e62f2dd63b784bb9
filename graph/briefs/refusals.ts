import { UserError } from '../domain/errors.ts';

/** About ten hours of talk. */
export const MAX_CHARACTERS = 600_000;
export const MAX_FILE_MB = 50;

export const refusals = {
  nothing: () =>
    new UserError({
      en: 'There is nothing to read. Paste a transcript or choose a file.',
      es: 'No hay nada que leer. Pega una transcripción o elige un archivo.',
    }),
  empty: (name: string) =>
    new UserError({
      en: `${name} has no text in it. Export it again, or paste the text.`,
      es: `${name} no contiene texto. Vuelve a exportarlo o pega el texto.`,
    }),
  scanned: (name: string) =>
    new UserError({
      en: `${name} is a scan: its pages are pictures, not text. Run it through text recognition (OCR), or paste the text.`,
      es: `${name} está escaneado: sus páginas son imágenes, no texto. Pásalo por un reconocimiento de texto (OCR) o pega el texto.`,
    }),
  locked: (name: string) =>
    new UserError({
      en: `${name} is protected by a password. Save a copy without one, or paste the text.`,
      es: `${name} está protegido con contraseña. Guarda una copia sin ella o pega el texto.`,
    }),
  damaged: (name: string) =>
    new UserError({
      en: `${name} is damaged, or is not what its name says. Export it again, or paste the text.`,
      es: `${name} está dañado o no es lo que indica su nombre. Vuelve a exportarlo o pega el texto.`,
    }),
  unsupported: (name: string) =>
    new UserError({
      en: `Precedent cannot read ${name}. Save it as TXT, Markdown, DOCX, PDF, VTT or SRT, or paste the text.`,
      es: `Precedent no puede leer ${name}. Guárdalo como TXT, Markdown, DOCX, PDF, VTT o SRT, o pega el texto.`,
    }),
  largeFile: (name: string) =>
    new UserError({
      en: `${name} is larger than ${MAX_FILE_MB} MB. Save it without its pictures, or paste the text.`,
      es: `${name} ocupa más de ${MAX_FILE_MB} MB. Guárdalo sin las imágenes o pega el texto.`,
    }),
  longText: () =>
    new UserError({
      en: `The text is longer than ${MAX_CHARACTERS.toLocaleString('en')} characters, about ten hours of talk. Split it into several estimates.`,
      es: `El texto supera los ${MAX_CHARACTERS.toLocaleString('es')} caracteres, unas diez horas de conversación. Divídelo en varias estimaciones.`,
    }),
};
