import { sum } from 'd3-array';
import type { Letterhead } from '../../settings/firm.ts';
import { fold } from '../../text/words.ts';
import { finderOf, isPartOf, keyOf, type Form } from './names.ts';
import { turnsOf, type Turn } from './turns.ts';

const WISH =
  /\b(needs?|wants?|must|should|ha(ve|s) to|(would|we'd|i'd) (like|love)|(we|they) (use|have)|necesit\w+|quer(emos|ria\w*)|quiero|debe\w*|t(enemos|ienen?) que|gustaria|usamos|tenemos)\b/g;
const PAST_WORK =
  /\b((we|i)('ve| have)?( \w+)? (built|did|done|made|delivered|developed|shipped|worked|launched)|(client|customer|project) of (ours|mine)|our (other|last|previous|past) (client|project)s?|hicimos|hice|montamos|desarrollamos|construimos|entregamos|implantamos|(hemos|he) (hecho|montado|desarrollado|trabajado)|cliente nuestro|otro cliente)\b/;
const CONSULTANT = /^(consultant|consultora?|me|yo|you|tu)$/;

/**
 * The keys of the forms that the client brought up. The first mention decides, because a client may repeat what the
 * consultant said. A mention that may be the consultant's does not count.
 */
export function raisedByClient(forms: readonly Form[], transcript: string, firm: Letterhead): string[] {
  const turns = turnsOf(transcript);
  const clients = clientSpeakers(turns, firm);
  const find = finderOf(forms);
  const firstMentions = new Map<string, boolean>();
  for (const { speaker, speech } of turns) {
    const isClients = speaker ? clients.has(speaker) : wishesIn(speech) > 0;
    const counts = isClients && !PAST_WORK.test(fold(speech));
    for (const found of find(speech)) {
      // Who says the whole name has said its distinctive word too.
      const said = forms.filter(({ key }) => isPartOf(key, found.key));
      for (const { key } of said) if (!firstMentions.has(key)) firstMentions.set(key, counts);
    }
  }
  return [...firstMentions].flatMap(([key, counts]) => (counts ? key : []));
}

/** The client's people say what they want more often than they ask, and are not of the firm. */
function clientSpeakers(turns: readonly Turn[], firm: Letterhead): Set<string> {
  const speakers = [...Map.groupBy(turns, ({ speaker }) => speaker)].filter(
    ([speaker, own]) =>
      !isOfFirm(speaker, firm) && sum(own, ({ speech }) => wishesIn(speech) - questionsIn(speech)) > 0,
  );
  return new Set(speakers.map(([speaker]) => speaker));
}

export function isOfFirm(speaker: string, { name, author }: Pick<Letterhead, 'name' | 'author'>): boolean {
  const key = keyOf(speaker);
  return (
    CONSULTANT.test(key) || [name, author].map(keyOf).some((own) => isPartOf(own, key) || isPartOf(key, own))
  );
}

const wishesIn = (speech: string): number => fold(speech).match(WISH)?.length ?? 0;
const questionsIn = (speech: string): number => speech.match(/\?/g)?.length ?? 0;
