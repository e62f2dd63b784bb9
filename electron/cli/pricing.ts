import { InvalidArgumentError, type Command } from 'commander';
import type { z } from 'zod';
import { UserError } from '../../graph/domain/errors.ts';
import { documentLanguage } from '../../graph/domain/estimate/estimate.ts';
import type { Run } from '../../graph/domain/estimate/run.ts';
import { usualPhaseTerms, withNewPhase } from '../../graph/domain/pricing/phases.ts';
import { milestonePercent } from '../../graph/domain/pricing/price.ts';
import {
  billingSchema,
  findRole,
  MAX_PACKAGES,
  pricingSchema,
  type Milestone,
  type Package,
  type PhaseTerms,
  type Pricing,
} from '../../graph/domain/pricing/pricing.ts';
import type { ScopeEdit } from '../../graph/domain/scope/scope-edit.ts';
import { prioritySchema, type Priority } from '../../graph/domain/scope/scope.ts';
import { parseUpTo } from '../../graph/domain/text/typed-number.ts';
import { localised, sayIn } from '../../graph/domain/text/say.ts';
import { fold } from '../../graph/domain/text/words.ts';
import type { Cli } from './context.ts';
import { show } from './estimates.ts';
import { amount, collect, day, named, oneOf, percent } from './values.ts';

interface PriceOptions {
  rate?: number;
  target?: number;
  vat?: number;
  start?: string;
  deadline?: string;
  people: string[];
}

interface PhaseOptions {
  name?: string;
  billing?: z.infer<typeof billingSchema>;
  acceptance?: string;
  payments?: Milestone[];
  line: string[];
}

interface PackageOptions {
  downTo?: Priority;
  with: string[];
  without: string[];
  remove?: boolean;
}

export function addPricing(cli: Cli): void {
  const change = async (
    id: string,
    to: (run: Run) => { pricing: Partial<Pricing>; edits?: ScopeEdit[] },
  ): Promise<void> => {
    const run = await cli.app().call('runs.get', { id });
    const { pricing, edits } = to(run);
    await cli.app().call('pricing.setTerms', { id, pricing: { ...run.pricing, ...pricing }, edits });
  };

  cli
    .command('price <id>', "set an estimate's rate, price, tax, dates or team")
    .option('--rate <amount>', 'one hourly rate for every role', amount)
    .option('--target <amount>', 'the price before taxes, reached by a discount', amount)
    .option('--vat <percent>', 'the tax that is added', percent)
    .option('--start <date>', 'the first day of work', day)
    .option('--deadline <date>', "the client's deadline", day)
    .option('--people <[role=]number>', 'the size of the team, or of each role; repeatable', collect, [])
    .action(async (id: string, { rate, target, ...terms }: PriceOptions, command: Command) => {
      const setsTerms = (terms.vat ?? terms.start ?? terms.deadline ?? terms.people[0]) !== undefined;
      if (rate === undefined && target === undefined && !setsTerms)
        command.error('Give --rate, --target, --vat, --start, --deadline or --people.');
      const { call } = cli.app();
      if (rate !== undefined) await call('pricing.setRate', { id, rate });
      if (setsTerms) await change(id, (run) => ({ pricing: withTerms(run.pricing, terms) }));
      if (target !== undefined) await call('pricing.setTarget', { id, target });
      await show(cli, id);
    });

  cli
    .command('fit <id>', 'move lines to a later phase until the first fits a budget')
    .requiredOption('--budget <amount>', 'before taxes', amount)
    .action(async (id: string, { budget }: { budget: number }) => {
      for (const title of await cli.app().call('pricing.fit', { id, budget }))
        cli.note(`Moved to a later phase: ${title}`);
      await show(cli, id);
    });

  cli
    .command('line <id> <titles...>', "set lines' priority, or offer them as options")
    .addOption(oneOf('--priority <priority>', 'what a budget and a package go by', prioritySchema))
    .option('--optional', 'price them apart, as options')
    .option('--no-optional', 'put them back in the total')
    .action(
      async (
        id: string,
        titles: string[],
        { priority, optional }: { priority?: Priority; optional?: boolean },
      ) => {
        const fields = { ...(priority && { priority }), ...(optional !== undefined && { optional }) };
        await change(id, (run) => ({
          pricing: {},
          edits: [{ kind: 'update', ids: idsOf(run, titles), fields }],
        }));
        await show(cli, id);
      },
    );

  cli
    .command(
      'phase <id> <number>',
      "set a phase's lines and terms; the number after the last makes a new one",
    )
    .option('--line <title>', 'move a line into it; repeatable', collect, [])
    .option('--name <text>', 'as the client reads it')
    .addOption(oneOf('--billing <how>', 'time is time and materials', billingSchema))
    .option('--payments <shares>', 'percentages from its start to its delivery, such as 30,40,30', payments)
    .option('--acceptance <text>', 'what the client checks before it counts as delivered')
    .action(async (id: string, number: string, options: PhaseOptions) => {
      await change(id, (run) => withPhase(run, Number(number), options));
      await show(cli, id);
    });

  cli
    .command('package <id> <name>', 'offer a package, or change one')
    .addOption(oneOf('--down-to <priority>', 'it takes the lines down to this priority', prioritySchema))
    .option('--with <title>', 'a line that it takes besides; repeatable', collect, [])
    .option('--without <title>', 'a line that it leaves out; repeatable', collect, [])
    .option('--remove', 'no longer offer it')
    .action(async (id: string, name: string, options: PackageOptions) => {
      await change(id, (run) => ({
        pricing: { plan: { ...run.pricing.plan, packages: withPackage(run, name, options) } },
      }));
      await show(cli, id);
    });
}

function idsOf({ scope }: Run, titles: string[]): string[] {
  return titles.map((typed) => named(scope.tasks, ({ title }) => title, typed).id);
}

function payments(typed: string): Milestone[] {
  const milestones = typed.split(',').map((share, index, { length }): Milestone => ({
    name: '',
    due: index === length - 1 ? 'delivery' : index === 0 ? 'signing' : 'midpoint',
    percent: percent(share),
  }));
  if (milestonePercent({ milestones }) !== 100)
    throw new InvalidArgumentError('The shares must add up to 100.');
  return milestones;
}

function withTerms(pricing: Pricing, { vat, start, deadline, people: teams }: PriceOptions): Pricing {
  const terms = {
    ...pricing,
    vatPercent: vat ?? pricing.vatPercent,
    start: start ?? pricing.start,
    plan: { ...pricing.plan, deadline: deadline ?? pricing.plan.deadline },
  };
  return teams.reduce((before, typed): Pricing => {
    const [, name, size = ''] = /^(?:(.*)=)?(.*)$/s.exec(typed) ?? [];
    const count = pricingSchema.shape.people.safeParse(parseUpTo(size, 500)).data;
    const role = findRole(before, name ?? null);
    if (!count || !role)
      throw new UserError(
        localised('errors.pricing.people', {
          typed,
          roles: before.roles.map((role) => role.name).join(', '),
        }),
      );
    return name
      ? { ...before, peopleByRole: { ...before.peopleByRole, [role.name]: count } }
      : { ...before, people: count, peopleByRole: null };
  }, terms);
}

/** The first phase is billed on the estimate's own terms, so it changes those. */
function withPhase(
  run: Run,
  number: number,
  { name, billing, acceptance, payments: milestones, line }: PhaseOptions,
): { pricing: Partial<Pricing>; edits: ScopeEdit[] } {
  const { scope, pricing } = run;
  const nameOf = (number: number): string => sayIn(documentLanguage(run))('phases.numbered', { number });
  const all = number > scope.phases.length ? withNewPhase(scope.phases, nameOf) : scope.phases;
  const phase = all[number - 1];
  if (!phase)
    throw new UserError(
      localised('errors.pricing.noSuchPhase', { most: Math.max(scope.phases.length, 1) + 1 }),
    );
  if (number === 1 && billing === 'indicative') throw new UserError(localised('errors.pricing.firstIsFirm'));
  const billed = { ...(billing && { model: billing }), ...(milestones && { milestones }) };
  const before = pricing.plan.phases[phase.id] ?? usualPhaseTerms;
  const terms: PhaseTerms = {
    ...before,
    ...(number > 1 && billed),
    acceptance: acceptance ?? before.acceptance,
  };
  const plan = { ...pricing.plan, phases: { ...pricing.plan.phases, [phase.id]: terms } };
  return {
    pricing: pricingSchema.parse({ ...pricing, ...(number === 1 && billed), plan }),
    edits: [
      { kind: 'set', fields: { phases: all.with(number - 1, { ...phase, name: name ?? phase.name }) } },
      { kind: 'update', ids: idsOf(run, line), fields: { phaseId: phase.id } },
    ],
  };
}

function withPackage(run: Run, name: string, options: PackageOptions): Package[] {
  const { packages } = run.pricing.plan;
  if (options.remove) {
    const gone = named(packages, (one) => one.name, name);
    return packages.filter((one) => one !== gone);
  }
  const index = packages.findIndex((one) => fold(one.name) === fold(name));
  if (index < 0 && packages.length === MAX_PACKAGES)
    throw new UserError(localised('errors.pricing.tooManyPackages', { most: MAX_PACKAGES }));
  const before = packages[index] ?? {
    id: crypto.randomUUID(),
    name,
    downTo: 'could' as const,
    exceptions: {},
  };
  const ticks = (titles: string[], inside: boolean): Package['exceptions'] =>
    Object.fromEntries(idsOf(run, titles).map((id) => [id, inside]));
  const exceptions = { ...before.exceptions, ...ticks(options.with, true), ...ticks(options.without, false) };
  const after = { ...before, downTo: options.downTo ?? before.downTo, exceptions };
  return index < 0 ? [...packages, after] : packages.with(index, after);
}
