import type { Finding } from '../findings.ts';
import { isEarnest, passagesOf, statementsIn, type Passage } from './passages.ts';
import { productIn } from './products.ts';
import type { Reading } from './readings.ts';
import type { Statement } from './statements.ts';
import { glossaryOf } from './topics.ts';
import { ALL_FEATURES } from './trades.ts';
import { nameWishes, type Wish } from './wish-names.ts';

const MAX_SEQUEL_WORDS = 6;
const MIN_QUOTE_WORDS = 4;

/** What the client asks for. `readings` has null in place of whatever was ruled out. */
export function wishesIn(readings: (Reading | null)[]): Finding[] {
  const all = readings.flatMap((reading) => reading?.statement ?? []);
  const people = new Set(all.flatMap(({ line }) => line.speaker?.split(' ') ?? []));
  const glossary = glossaryOf(all);
  const found: { line: Statement['line'] | undefined; findings: Finding[] }[] = [];
  for (const passage of passagesOf(readings)) {
    const statements = statementsIn(passage);
    const context = statements.map(({ text }) => text).join(' ');
    const wishes = nameWishes(passage, glossary, productIn(statements, people));
    const [before, line] = [found.at(-1), statements[0]?.line];
    // Talk that names nothing new goes on about the wish before it.
    const isNews =
      !!passage.wish && isEarnest(passage.wish) && passage.wish.statement.words.length > MAX_SEQUEL_WORDS;
    const isSequel =
      !isNews && wishes.length === 0 && before?.line === line && !statements[0]?.has('newTopic');
    if (isSequel && before?.findings.length)
      for (const finding of before.findings) finding.context += ` ${context}`;
    else if (wishes.length > 0)
      found.push({ line, findings: wishes.map((wish) => wanted(wish, passage, context)) });
    else found.push({ line, findings: passage.wish ? [unclear(passage.wish, context)] : [] });
  }
  return withoutGeneral(found.flatMap(({ findings }) => findings));
}

/** "Table booking" says all that "Online booking" would, and the work must not be priced twice. */
function withoutGeneral(findings: Finding[]): Finding[] {
  const keys = new Set(findings.map(({ key }) => key));
  const covered = new Set(ALL_FEATURES.flatMap(({ name, kindOf }) => (keys.has(name.en) ? kindOf : [])));
  return findings.filter(({ key }) => !covered.has(key));
}

function wanted({ statement, evidence, ...name }: Wish, passage: Passage, context: string): Finding {
  const askedFor = statement === passage.wish?.statement ? 1 : Number(!!passage.wish) / 2;
  const [quote, firmness] = [quoteFor(statement, passage), (evidence + askedFor) / 2];
  return {
    ...name,
    stance: 'wanted',
    quote,
    context,
    position: statement.position,
    firmness,
    pointsBack: null,
  };
}

/** "I just want my Sundays back" has no firmness, and is not worth a question. */
function unclear(wish: Reading, context: string): Finding {
  const { text: quote, position } = wish.statement;
  const firmness = isEarnest(wish) && wish.statement.words.length > MAX_SEQUEL_WORDS ? 0.5 : 0;
  return {
    stance: 'unclear',
    title: '',
    details: [],
    module: '',
    key: context,
    quote,
    context,
    position,
    firmness,
    pointsBack: null,
  };
}

/** The client's own words, unless all that they said to the consultant's question was "yes". */
function quoteFor(statement: Statement, { prompt, wish, readings }: Passage): string {
  const reply = (wish ?? readings[0])?.statement;
  const hasWords = !!reply && reply.words.length >= MIN_QUOTE_WORDS;
  return statement === prompt?.statement && hasWords ? reply.text : statement.text;
}
