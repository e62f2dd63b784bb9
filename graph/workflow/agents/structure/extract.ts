import type { Extract, Finding } from '../../../domain/draft/findings.ts';
import { quoteFinder } from '../../../domain/draft/quotes.ts';
import { split, type Section } from '../../../domain/draft/sections.ts';
import { UserError } from '../../../domain/errors.ts';
import type { Language } from '../../../domain/text/language.ts';
import { localised } from '../../../domain/text/say.ts';
import { capitalise, contentStems } from '../../../domain/text/words.ts';
import type { StepModel } from '../../model.ts';
import { figureFilter } from './figures.ts';
import { unmask } from './masking.ts';
import { MAX_ITEMS, scopeRequest, type Answer, type Item, type Material } from './prompt.ts';
import { readReply } from './reply.ts';

/** A section this short cannot hold a full list: the model is repeating itself. */
const MIN_SPLIT_LENGTH = 800;
const SPLIT_SHARE = 0.6;
/** An answer with fewer of its quotes in the brief was written for another. */
const MIN_QUOTED_SHARE = 0.25;

const STANCES: Record<Item['status'], Finding['stance']> = {
  wanted: 'wanted',
  unsure: 'doubtful',
  ruled_out: 'ruled_out',
  taken_back: 'ruled_out',
  deferred: 'deferred',
};

export async function extractByModel(
  section: Section,
  material: Material,
  model: StepModel,
): Promise<Extract[]> {
  const { text, start } = section;
  const answer = await model.ask(scopeRequest(text, material));
  // A full list may have been cut short by its bound.
  if (new Set(answer.items.map(({ title }) => title)).size >= MAX_ITEMS && text.length > MIN_SPLIT_LENGTH) {
    const parts = split(text, Math.ceil(text.length * SPLIT_SHARE)).map((part) => ({
      ...part,
      start: start + part.start,
    }));
    return (await Promise.all(parts.map((part) => extractByModel(part, material, model)))).flat();
  }
  return [extractOf(answer, section, material.language)];
}

/** What a person's own assistant found in the whole brief. Throws a `UserError` if the text is no answer to it. */
export function extractPasted(reply: string, brief: string, language: Language): Extract {
  const answer = readReply(unmask(reply.normalize('NFC'), brief));
  const extract = extractOf(answer, { text: brief, start: 0 }, language);
  const quoted = extract.findings.filter(({ quote }) => quote);
  if (quoted.length < answer.items.length * MIN_QUOTED_SHARE) {
    throw new UserError(localised('assistant.otherBrief'));
  }
  return extract;
}

function extractOf(
  answer: Answer,
  { text, start }: Pick<Section, 'text' | 'start'>,
  language: Language,
): Extract {
  const find = quoteFinder(text);
  const said = contentStems(text, language);
  const figures = figureFilter(text, language);

  function findingOf({ quote, status, priority, ...item }: Item): Finding {
    const title = capitalise(figures.fromName(item.title || quote));
    const found = contentStems(quote, language).size > 0 ? find(quote) : null;
    const isMadeUp = !found && contentStems(title, language).isDisjointFrom(said);
    const stance = isMadeUp ? 'doubtful' : STANCES[status];
    const isExclusion = stance !== 'wanted' && stance !== 'doubtful';
    return {
      stance,
      title,
      description: figures.fromProse(item.description),
      module: capitalise(figures.fromName(item.module)),
      priority,
      quote: found?.text ?? '',
      context: found?.text ?? title,
      // The model has read the whole section, so its exclusion is the last word there whichever sentence it quotes.
      position: start + (isExclusion ? text.length : (found?.start ?? text.length - 1)),
      firmness: Number(!!found),
      pointsBack: status === 'taken_back' ? title : null,
    };
  }

  /** A model writes "none" for null, and may make up a date or a sum. */
  function term(value: string | null): string | null {
    const kept = figures.fromProse(value ?? '');
    const words = contentStems(kept, language);
    return words.size > 0 && words.intersection(said).size >= words.size / 2 ? kept : null;
  }

  return {
    findings: answer.items.map(findingOf).filter(({ title }) => title),
    assumptions: answer.assumptions.map(figures.fromProse).filter(Boolean),
    questions: answer.questions.map(figures.fromProse).filter(Boolean),
    deadline: term(answer.deadline),
    budget: term(answer.budget),
  };
}
