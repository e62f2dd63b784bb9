import { sort } from 'd3-array';
import { featureNamed, featuresIn, type Feature } from '../../domain/text/catalogue.ts';
import type { Language } from '../../domain/text/language.ts';
import { byModule, newTask, type Scope, type Task } from '../../domain/scope/scope.ts';
import { sayIn } from '../../domain/text/say.ts';
import { fold } from '../../domain/text/words.ts';
import { featuresSurelyIn } from './features.ts';
import { findCue } from '../cues.ts';

const ALWAYS = ['Testing and acceptance', 'Deployment and hosting', 'Training and handover'].map(
  featureNamed,
);
/** A job of so few lines is most often a change to a product that has its login and its data already. */
const SMALL_JOB = 3;
const MIGRATION = featureNamed('Data migration');
const SINGLE_SIGN_ON = featureNamed('Single sign-on (SSO)');
const LOGIN = featureNamed('User accounts and login');

/** Adds the work that such a project needs though nobody mentioned it, and what to assume and ask about it all. */
export function withUsualWork(scope: Scope, transcript: string, language: Language): Scope {
  const wanted = new Set(scope.tasks.flatMap(({ title }) => featuresSurelyIn(title, language)));
  const settled = wanted.union(
    new Set([...scope.tasks, ...scope.excluded].flatMap(({ title }) => featuresIn(title))),
  );
  if (wanted.has(SINGLE_SIGN_ON)) settled.add(LOGIN);
  const usual = new Set([
    ...[...wanted].flatMap(({ needs }) => (needs ? featureNamed(needs) : [])),
    ...(findCue('oldData', fold(transcript), language) ? [MIGRATION] : []),
    ...ALWAYS,
  ]).difference(settled);
  const { inferred = [], suggested = [] } = Object.groupBy(usual, (feature) =>
    scope.tasks.length > SMALL_JOB || ALWAYS.includes(feature) ? 'inferred' : 'suggested',
  );
  const taskFor = ({ name, module }: Feature): Task =>
    newTask({ title: name[language], module: module[language], origin: 'inferred' });
  const notes = (kind: 'assumption' | 'question'): string[] =>
    [...wanted, ...inferred].flatMap((feature) => feature[kind]?.[language] ?? []);
  const gaps = [
    ...(scope.deadline ? [] : [sayIn(language)('draft.askDeadline')]),
    ...(scope.budget ? [] : [sayIn(language)('draft.askBudget')]),
  ];
  return {
    ...scope,
    // The timeline follows this order, and delivery comes last.
    tasks: sort(
      byModule([...scope.tasks, ...inferred.map(taskFor)]),
      ([module]) => module === MIGRATION.module[language],
    ).flatMap(([, tasks]) => tasks),
    suggestions: [...scope.suggestions, ...suggested.map(taskFor)],
    assumptions: [...new Set([...scope.assumptions, ...notes('assumption')])],
    questions: [...new Set([...scope.questions, ...notes('question'), ...gaps])],
  };
}
