import { greatest, sum } from 'd3-array';
import { featuresIn } from '../../../domain/catalogue.ts';
import type { Language } from '../../../domain/language.ts';
import { byModule, newTask, type Exclusion, type Scope } from '../../../domain/scope.ts';
import { contentStems } from '../../../domain/words.ts';
import type { Embedder } from '../../ports.ts';
import type { Extract, Finding } from './findings.ts';
import { likenessAmong, type Likeness } from './likeness.ts';

const SAME_TITLE = 0.88;
/** Enough for "that calendar idea" to find its wish, where the client is known to be taking one back. */
const POINTED_TO = 0.5;
/** Each word that the two share, and no other wish does, counts this much. */
const RARE_WORD = 0.25;
const FIRM = 0.7;

/** One scope from all sections. Each piece of work appears once, as the client last left it. */
export async function merge(extracts: Extract[], language: Language, embedder: Embedder): Promise<Scope> {
  const findings = extracts.flatMap((extract) => extract.findings).sort((a, b) => a.position - b.position);
  const pointers = findings.flatMap(({ pointsBack }) => pointsBack ?? []);
  const texts = findings.flatMap(({ title, quote }) => (pointers.length > 0 ? [title, quote] : title));
  const likeness = await likenessAmong([...texts, ...pointers], language, embedder);
  const isSame = (a: Finding, b: Finding): boolean =>
    a.key === b.key ||
    (a.key === a.title && b.key === b.title && !differ(a, b) && likeness(a.title, b.title) >= SAME_TITLE);

  let wishes: Finding[] = [];
  let exclusions: Finding[] = [];
  for (const finding of findings) {
    if (finding.stance === 'wanted') {
      if (finding.firmness < FIRM && exclusions.some((other) => isSame(finding, other))) continue;
      exclusions = exclusions.filter((other) => !isSame(finding, other));
      wishes.push(finding);
      continue;
    }
    const isRepeat = exclusions.some(
      ({ position, title }) =>
        position === finding.position && (title === finding.title || finding.pointsBack),
    );
    const target =
      wishes.find((wish) => isSame(finding, wish)) ??
      (isRepeat ? undefined : pointedTo(finding, wishes, likeness, language));
    if (target)
      wishes = wishes.filter(
        (wish) => !isSame(wish, target) && (wish.quote !== target.quote || wish.firmness >= target.firmness),
      );
    const exclusion =
      target && finding.pointsBack ? { ...finding, title: target.title, key: target.key } : finding;
    if (exclusion.title && (target || !isRepeat))
      exclusions = [...exclusions.filter((other) => !isSame(exclusion, other)), exclusion];
  }

  const tasks = groups(wishes, isSame).map((group) => {
    const { module, quote } = greatest(group, ({ firmness }) => firmness) ?? group[0];
    const { title } = greatest(group, ({ title }) => Number(title.includes('('))) ?? group[0];
    return newTask({ title, module, quote, origin: 'stated' });
  });
  return {
    tasks: byModule(tasks).flatMap(([, own]) => own),
    excluded: exclusions.map(asExclusion),
    assumptions: [...new Set(extracts.flatMap(({ assumptions }) => assumptions))],
    questions: [...new Set(extracts.flatMap(({ questions }) => questions))],
    deadline: extracts.findLast(({ deadline }) => deadline)?.deadline ?? null,
    budget: extracts.findLast(({ budget }) => budget)?.budget ?? null,
  };
}

/** To an embedding, "SMS alerts" and "Email alerts" are nearly one. To the catalogue they are not. */
function differ(a: Finding, b: Finding): boolean {
  const [one, other] = [new Set(featuresIn(a.title)), new Set(featuresIn(b.title))];
  return one.symmetricDifference(other).size > 0;
}

function pointedTo(
  { pointsBack }: Finding,
  wishes: Finding[],
  likeness: Likeness,
  language: Language,
): Finding | undefined {
  if (!pointsBack) return undefined;
  const said = contentStems(pointsBack, language);
  const shared = wishes.map(({ title, quote }) =>
    contentStems(`${title} ${quote}`, language).intersection(said),
  );
  const quotesWith = (stem: string): number =>
    new Set(wishes.filter((_, at) => shared[at]?.has(stem)).map(({ quote }) => quote)).size;
  const scored = wishes.map((wish, at) => ({
    wish,
    score:
      Math.max(likeness(pointsBack, wish.title), likeness(pointsBack, wish.quote)) +
      RARE_WORD * sum(shared[at] ?? [], (stem) => 1 / quotesWith(stem)),
  }));
  const best = greatest(scored, ({ score }) => score);
  return best && best.score >= POINTED_TO ? best.wish : undefined;
}

function groups<T>(items: T[], isSame: (a: T, b: T) => boolean): [T, ...T[]][] {
  const found: [T, ...T[]][] = [];
  for (const item of items) {
    const group = found.find(([first]) => isSame(first, item));
    if (group) group.push(item);
    else found.push([item]);
  }
  return found;
}

function asExclusion({ title, quote, stance }: Finding): Exclusion {
  return { id: crypto.randomUUID(), title, quote, reason: stance === 'deferred' ? 'deferred' : 'ruled_out' };
}
