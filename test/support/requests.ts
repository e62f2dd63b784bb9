import { rollup } from 'd3-array';
import { relationOf } from '../../graph/domain/contracts/relate.ts';
import { newTask } from '../../graph/domain/scope/scope.ts';
import { meaningsOf } from '../../graph/scoping/merge/match-lines.ts';

/** For each true kind of request in these contracts, how many were settled rightly, asked about, or settled wrongly. */
export async function scoreRequests(contracts, embedder) {
  const outcomes = [];
  for (const { language, lines, leftOut, requests } of contracts) {
    const known = [
      ...lines.map(([title, description, quote]) =>
        newTask({ id: title, title, description, quote: quote || null }),
      ),
      ...leftOut.map(([title, quote]) => newTask({ id: title, title, quote })),
    ];
    const said = requests.map(([, , title, quote]) => newTask({ title, quote }));
    const meanings = await meaningsOf(said, known, embedder);
    for (const [at, [kind, about]] of requests.entries()) {
      const { aboutId = null, fit } = relationOf(said[at], known, meanings[at], language) ?? {};
      const agreed = lines.some(([title]) => title === aboutId);
      const isAsked = aboutId && fit !== 'same' && (agreed || fit !== 'more');
      const settled = !aboutId ? 'new' : agreed ? 'covered' : 'excluded';
      const line = about && aboutId && aboutId !== about ? ', by another line' : '';
      outcomes.push(`${kind}: ${isAsked ? 'asked' : settled}${line}`);
    }
  }
  return Object.fromEntries(
    rollup(
      outcomes.sort(),
      (some) => some.length,
      (outcome) => outcome,
    ),
  );
}
