import type { Language } from '../../../../domain/language.ts';
import type { Embedder } from '../../../ports.ts';
import type { Extract } from '../findings.ts';
import type { Section } from '../sections.ts';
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
  const statements = statementsOf(section, consultants, language);
  const { findings, rest } = exclusionsIn(await readingsOf(statements, language, embedder));
  return { findings: [...findings, ...wishesIn(rest)], ...termsIn(statements) };
}
