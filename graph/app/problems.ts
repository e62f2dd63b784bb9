import { UserError, type Problem, type Result } from '../domain/errors.ts';

/** An expected error keeps its words. Anything else is a bug, and is reported as one. */
export function problemOf(error: unknown): Problem {
  if (error instanceof UserError) return error.problem;
  console.error(error);
  const detail = error instanceof Error ? error.message : String(error);
  return {
    kind: 'failed',
    text: {
      en: `Precedent met a fault of its own (${detail}). Your work is saved. Try again, and report it if it recurs.`,
      es: `Precedent ha tenido un fallo interno (${detail}). Tu trabajo está guardado. Reinténtalo y, si se repite, notifícalo.`,
    },
  };
}

export async function settle<T>(work: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, problem: problemOf(error) };
  }
}
