import { openScoper } from '../../graph/app/scoper.ts';
import { detectLanguage } from '../../graph/briefs/detect-language.ts';
import { emptyScope, newTask } from '../../graph/domain/scope/scope.ts';
import { SentenceEmbedder } from '../../graph/engines/embedder/index.ts';
import { classify } from '../../graph/workflow/agents/classifier/classify.ts';
import { briefsIn, score } from '../support/briefs.ts';
import { nodeHost } from '../support/host.ts';
import { configFor, draft, portsWith } from '../support/scoping.ts';
import type { Row } from './measure.ts';

const MARKS = [
  ['edits', 'lines to add or delete for each hundred wishes', 'at most', 50],
  ['withTray', 'wishes with a line or a suggestion', 'at least', 90],
  ['recall', 'wanted items found', 'at least', 70],
  ['precision', 'stated tasks that were wanted', 'at least', 60],
  ['excludedListed', 'exclusions listed', 'at least', 50],
  ['excludedPriced', 'exclusions and small talk priced', 'at most', 8],
  ['quoted', 'quotes found in the text', 'at least', 95],
] as const;

/** The plain way: each sentence with "need" or "want" is a task, named by the words that follow. */
function byKeyword(transcript: string) {
  const wishes = transcript.matchAll(/\b(?:needs?|wants?|necesit\w+|quier\w+|queremos) ([^.?!\n]+)/gi);
  const tasks = Array.from(wishes, ([quote, rest]) =>
    newTask({ title: rest.split(' ', 12).join(' '), quote, origin: 'stated' }),
  );
  return { ...emptyScope, tasks };
}

export default async function* (): AsyncGenerator<Row> {
  const embedder = new SentenceEmbedder(nodeHost.embeddingModelDir);
  const scoper = openScoper(embedder);
  const ports = portsWith({ scoper });
  const scope = async (text: string) => {
    await classify({ kind: 'transcript', text }, ports, configFor(detectLanguage(text)));
    return draft(text, { ports });
  };

  for (const folder of [
    'briefs',
    'other-briefs',
    'last-briefs',
    'oblique-briefs',
    'blind-briefs',
    'fresh-briefs',
  ]) {
    const briefs = await briefsIn(folder);
    const results = [];
    for (const brief of briefs) results.push({ ...brief, scope: await scope(brief.transcript) });
    const [ours, plain] = [
      score(results),
      score(briefs.map((brief) => ({ ...brief, scope: byKeyword(brief.transcript) }))),
    ];
    for (const [mark, what, bound, limit] of MARKS) {
      const value = 100 * ours[mark];
      yield {
        what: `Built-in scope of ${briefs.length} ${folder.replace('-', ' ')}: ${what}`,
        unit: '%',
        ours: value,
        baseline: { what: 'sentences with "need" or "want"', value: 100 * plain[mark] },
        target: { what: `${bound} ${limit}%`, met: bound === 'at least' ? value >= limit : value <= limit },
      };
    }
  }
  await scoper.close();
  await embedder.close();
}
