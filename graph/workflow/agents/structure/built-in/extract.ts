import type { Language } from '../../../../domain/language.ts';
import type { Embedder } from '../../../ports.ts';
import type { Extract } from '../findings.ts';
import type { Section } from '../sections.ts';
import { ownTurn } from '../turns.ts';
import { exclusionsIn } from './exclusions.ts';
import { readingsOf } from './readings.ts';
import { consultantsIn, statementsOf } from './statements.ts';
import { termsIn } from './terms.ts';
import { catalogueFor, tradesIn } from './trades.ts';
import { wishesIn } from './wishes.ts';

/** About ten minutes of talk, which the main process gets through without a stall. */
export const RULES_SECTION_LENGTH = 8000;

/** What is known from the whole transcript. */
export interface Meeting {
  consultants: string[];
  trades: string[];
}

export function meetingOf(transcript: string, author: string, language: Language): Meeting {
  return { consultants: consultantsIn(transcript, author, language), trades: tradesIn(transcript, language) };
}

export async function extractByRules(
  section: Section,
  { consultants, trades }: Meeting,
  language: Language,
  embedder: Embedder,
): Promise<Extract> {
  await ownTurn();
  const catalogue = catalogueFor(trades);
  const statements = statementsOf(section, consultants, language, catalogue);
  const readings = await readingsOf(statements, language, catalogue, embedder);
  await ownTurn();
  const { findings, rest } = exclusionsIn(readings);
  return { findings: [...findings, ...wishesIn(rest)], ...termsIn(statements) };
}
