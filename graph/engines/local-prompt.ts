import { tooLong } from './faults.ts';
import type { Prompt } from './language-model.ts';

// What the laptop's model and a compatible server have in common.

/** Prose takes about four characters a token in English and three in Spanish. */
export const CHARACTERS_PER_TOKEN = 3;

/** The rest is for the instructions and the reply. */
const INPUT_SHARE = 0.4;
const MIN_REPLY_TOKENS = 256;
const SPARE_TOKENS = 16;

export function maxInputLengthIn(contextTokens: number): number {
  return Math.floor(contextTokens * INPUT_SHARE * CHARACTERS_PER_TOKEN);
}

/** The reply must end before the context does, where llama.cpp would start to forget the prompt. */
export function roomForReply(contextTokens: number, promptTokens: number, model: string): number {
  const room = contextTokens - promptTokens - SPARE_TOKENS;
  if (room < MIN_REPLY_TOKENS) throw tooLong(model);
  return room;
}

/** A grammar holds the model to the schema without showing it, so the instructions show it. */
export function instructionsWithSchema({ instructions, schema }: Prompt): string {
  const brief = JSON.stringify(schema, (key, value) =>
    (key === 'required' && Array.isArray(value)) || key === 'additionalProperties' ? undefined : value,
  );
  return `${instructions}\nReply with one JSON object that follows this JSON Schema: ${brief}`;
}

/** The first try is greedy, so the same input gives the same answer. A retry must take another path, a seeded one. */
export function samplingFor({ attempt }: Prompt): { temperature: number; seed: number } {
  return { temperature: attempt === 0 ? 0 : 0.6, seed: attempt };
}
