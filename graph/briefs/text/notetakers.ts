/** What recording tools and notetakers write among the speech. */

const NOTICE =
  /(?:started|stopped) transcription$|(?:inició|ha iniciado|detuvo|ha detenido) la transcripción$|^(?:#+ )?(?:Transcription ended after|Meeting ended after|La transcripción (?:ha )?finaliz|This editable transcript was|Esta transcripción editable|Transcribed by \S+$|VIEW RECORDING\b|View original transcript|Detect(?:ing|ed) language\b)/;
const DETAIL =
  /^(?:- )?(?:meeting )?(?:date|time|started|duration|attendees|participants|recording|fecha|hora|duración|asistentes|participantes|grabación):/i;
/** Fathom's, as in "ACTION ITEM: Send the invite - WATCH: https://…". Speech may go on after the link. */
const ANNOTATION =
  /(?:^\p{Lu}[\p{Lu} ]{2,30}|\bACTION ITEM): (.{1,400}?) [-–—] WATCH\b(?::? https?:\S+)? ?/gu;
const ANNOTATION_ABOVE = /^(?:#+ )?(?:ACTION ITEM|BOOKMARK|HIGHLIGHT|SCREEN SHARING):? (.{1,400})$/;
const TRANSCRIPT_HEADING = /^[^\p{L}\p{N}]{0,10}(?:full |meeting )?(?:transcript(?:ion)?|transcripción):?$/iu;
const SUMMARY_HEADING =
  /^[^\p{L}\p{N}]{0,10}(?:(?:general - |ai |meeting )?summary(?: and action items)?|action items|key takeaways|highlights|resumen|elementos de acción|(?<=📝 ?)not[ae]s):?$/iu;

export interface Speech {
  lines: string[];
  /** A tool signed it, so whatever stands above the first turn is the tool's too. */
  isFromTool: boolean;
  hadSummary: boolean;
  annotations: string[];
}

export function speechOf(all: string[]): Speech {
  // A machine's summary is not the client's words.
  const start = all.findIndex((line) => TRANSCRIPT_HEADING.test(line));
  const hadSummary = all.slice(0, Math.max(start, 0)).some(isSummaryHeading);
  const rest = hadSummary ? all.slice(start + 1) : all.filter((_, index) => index !== start);
  const annotations: string[] = [];
  const collect = (_: string, words: string): string => (annotations.push(words), '');
  const lines = rest
    .filter((line) => !NOTICE.test(line))
    .map((line) => line.replace(ANNOTATION, collect).replace(ANNOTATION_ABOVE, collect).trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  const isFromTool = rest.some((line) => NOTICE.test(line)) || !!all[start]?.includes('📖');
  return { lines, isFromTool, hadSummary, annotations };
}

export function isSummaryHeading(line: string): boolean {
  return SUMMARY_HEADING.test(line);
}

/** Such a line above the first turn would be taken for a speaker called Date. */
export function isMeetingDetail(line: string): boolean {
  return DETAIL.test(line);
}
