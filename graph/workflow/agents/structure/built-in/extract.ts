import type { Language } from '../../../../domain/language.ts';
import type { Embedder } from '../../../ports.ts';
import type { Extract } from '../findings.ts';
import type { Section } from '../sections.ts';
import { ownTurn } from '../turns.ts';
import { exclusionsIn } from './exclusions.ts';
import { readingsOf } from './readings.ts';
import { statementsOf } from './statements.ts';
import { termsIn } from './terms.ts';
import { wishesIn } from './wishes.ts';

/** About ten minutes of talk, which the main process gets through without a stall. */
export const RULES_SECTION_LENGTH = 8000;

export async function extractByRules(
  section: Section,
  consultants: string[],
  language: Language,
  embedder: Embedder,
): Promise<Extract> {
  await ownTurn();
  const statements = statementsOf(section, consultants, language);
  const readings = await readingsOf(statements, language, embedder);
  await ownTurn();
  const { findings, rest } = exclusionsIn(readings);
  return { findings: [...findings, ...wishesIn(rest)], ...termsIn(statements) };
}
