import { InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { UserError } from '../../graph/domain/errors.ts';
import { engineNameSchema } from '../../graph/domain/settings/engine.ts';
import { localised } from '../../graph/domain/text/say.ts';
import { parseTypedNumber, parseUpTo, readsTwoWays } from '../../graph/domain/text/typed-number.ts';
import { fold } from '../../graph/domain/text/words.ts';

// What the commands take as arguments.

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const oneOf = (flag: string, help: string, { options }: { options: readonly string[] }): Option =>
  new Option(flag, help).choices(options);

export const engineOption = (): Option =>
  oneOf('--engine <name>', 'default: the one in Settings', engineNameSchema);

export function day(typed: string): string {
  if (!z.iso.date().safeParse(typed).success)
    throw new InvalidArgumentError('Give a date, such as 2027-03-01.');
  return typed;
}

export function amount(typed: string): number {
  return figure(typed, 'Give an amount in figures, such as 15000 or 82.50.');
}

export function count(typed: string): number {
  return figure(typed, 'Give a number in figures, such as 8192.');
}

function figure(typed: string, advice: string): number {
  const number = parseTypedNumber(typed);
  if (number !== undefined) return number;
  const [whole, rest] = typed.trim().split(/[.,]/);
  throw new InvalidArgumentError(
    readsTwoWays(typed.trim())
      ? `It may mean thousands or three decimals. Write ${whole}${rest} or ${whole}.${rest}0.`
      : advice,
  );
}

export function percent(typed: string): number {
  const number = parseUpTo(typed.replace('%', ''), 100);
  if (number === undefined || number > 100)
    throw new InvalidArgumentError('Give a percentage, such as 21 or 8.875.');
  return number;
}

/** The one thing that has this id or name. */
export function named<T extends { id: string }>(
  all: readonly T[],
  nameOf: (one: T) => string,
  typed: string,
): T {
  const [found, rival] = all.filter((one) => one.id === typed || fold(nameOf(one)) === fold(typed));
  if (found && !rival) return found;
  const names = all.map((one) => `${nameOf(one)} (${one.id})`).join(', ') || '–';
  throw new UserError(localised('errors.contract.noSuchChoice', { typed, names }));
}
