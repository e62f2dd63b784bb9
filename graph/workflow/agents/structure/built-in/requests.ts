import type { Localised } from '../../../../domain/language.ts';
import { contentStems } from '../../../../domain/words.ts';
import { infinitiveOf } from './infinitive.ts';
import { capitalised, uncapitalised } from '../titles.ts';
import { phraseAfter, phraseBefore } from './phrases.ts';
import type { Statement } from './statements.ts';
import { topicOf } from './topics.ts';

const THING: Localised<RegExp> = {
  en: /^(?: is| be| have| to have)? (?:an?|some (?:sort|kind) of|one of those) /,
  es: /^(?: es| tener| haber| poner| que haya)?(?: tambien)? una? /,
};
/** A thing that could be anything, until the rest of the sentence says what is in it. */
const CONTAINER =
  /^(?:page|sheet|screen|way|place|list|button|system|tool|app|site|pagina|página|hoja|pantalla|forma|manera|sitio|lista|botón|sistema|herramienta)$/i;
const ABILITY: Localised<RegExp> = { en: /able to|way (?:of|to)|\blet |\bshall\b/, es: /\b(?:pued|pod)/ };
const SPANISH_HELPERS =
  /(?:\b(?:que|de|con|falta|ideal|bien|poder|ojala)|\b(?:qu[ie]|necesit|gust|encant|deb|pued|podr|podam|pudi|permit|busc)\w+)$/;
const ERRAND = /^ (?:it|something|the (?:system|software|app|site|computer)) to /;
/** A plural needs no article: "we need recurring orders". */
const BARE_THING: Localised<RegExp> = {
  en: /^we (?:also )?(?:need|want) (?!to |the |our |them |it |all |my )(?:\w+ ){1,2}\w+s\b/,
  es: /^(?:queremos|necesitamos) (?!l[oa]s |un[oa]s |tod)\w+s \w+/,
};
const NEGATED = /n't\b|\bnot?\b/;

/** "We need a tide table": a thing asked for by a name of several words, which needs no interpreting. */
export function namedThing(statement: Statement): string | null {
  const cue = statement.find('wish');
  if (!cue || !statement.has('ownWish')) return null;
  const rest = statement.plain.slice(cue.end);
  const isBare =
    BARE_THING[statement.language].test(statement.plain.slice(cue.start)) && !statement.has('deadline');
  const phrase = isBare
    ? phraseAfter(statement, cue.end)
    : THING[statement.language].test(rest) && requestPhrase(statement, false);
  if (isBare && statement.mentions.length === 0) return null;
  return phrase && contentStems(phrase, statement.language).size > 1 && (isBare || topicOf(statement))
    ? phrase
    : null;
}

/** What a wish asks for, where its grammar makes that plain. A list item is a wish with no cue. */
export function requestPhrase(statement: Statement, isItem: boolean): string | null {
  const { plain, language, line, text } = statement;
  const cue = statement.find('wish');
  if (!cue) return isItem ? itemPhrase(statement) : null;
  const [said, rest] = [plain.slice(cue.start, cue.end), plain.slice(cue.end)];
  if (NEGATED.test(said + rest.slice(0, 5))) return null;
  if (THING[language].test(rest)) {
    const thing = phraseAfter(statement, cue.end);
    return thing && !CONTAINER.test(thing) ? thing : null;
  }
  if (language === 'en' && /^ be (?!able)/.test(rest)) {
    const [subject, predicate] = [phraseBefore(statement, cue.start), phraseAfter(statement, cue.end)];
    if (predicate && /^ be (?:provided|available|offered|included|supported)/.test(rest)) return subject;
    return subject && predicate ? `${subject} ${uncapitalised(predicate)}` : null;
  }

  // In "que suban…" and "registrarán…" the verb itself is the cue, or follows it.
  const subjunctive = /^ que (?:(?:el|la|los|las|cada) \w+ )?(?:(?:se|me|nos|les?|l[oa]s?) )*\w+/.exec(
    rest,
  )?.[0];
  const verbEnd =
    language === 'es' &&
    (SPANISH_HELPERS.test(said)
      ? subjunctive && !ABILITY.es.test(subjunctive) && cue.end + subjunctive.length
      : cue.end);
  if (verbEnd) {
    const verbStart = plain.lastIndexOf(' ', verbEnd - 1) + 1;
    const [verb, phrase] = [infinitiveOf(text.slice(verbStart, verbEnd)), phraseAfter(statement, verbStart)];
    const object =
      phrase?.toLowerCase().startsWith(text.slice(verbStart, verbEnd).toLowerCase()) &&
      phrase.slice(verbEnd - verbStart);
    return verb && object ? capitalised(verb + object) : null;
  }
  const phrase = phraseAfter(statement, cue.end);
  const errand = language === 'en' && ERRAND.exec(rest);
  if (errand) return phraseAfter(statement, cue.end + errand[0].length);
  const isAction =
    isItem ||
    ABILITY[language].test(said + rest.slice(0, 16)) ||
    (!line.speaker && !/rather|prefer|if /.test(said));
  return phrase && isAction && contentStems(phrase, language).size > 1 ? phrase : null;
}

/** "Each entry is scored twice" needs its verb, where "A forum that members run" does not. */
function itemPhrase(statement: Statement): string | null {
  const subject = phraseAfter(statement, 0);
  const copula = / (?:is|are|es|son) /.exec(statement.plain);
  const predicate =
    subject && !subject.includes(' ') && copula && phraseAfter(statement, copula.index + copula[0].length);
  return predicate ? `${subject} ${uncapitalised(predicate)}` : subject;
}
