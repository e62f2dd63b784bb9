import { max } from 'd3-array';
import { featuresIn, OTHER_MODULE } from '../text/catalogue.ts';
import { languageSchema, type Language } from '../text/language.ts';
import { capitalise, contentStems } from '../text/words.ts';
import { scopeOf, type Outline } from './outline.ts';
import { applyEdit, type ScopeEdit } from './scope-edit.ts';
import { newTask, type Exclusion, type Scope } from './scope.ts';

/** Null when the scope has no line that the request can mean. */
type Action = (scope: Scope, subject: string, object: string, language: Language) => ScopeEdit | null;

const ARTICLE = /^(?:an?|the|el|la|los|las|un|una|lo del?) (?:(?:task|tarea) (?:for|de|para) )?/i;
const LIST = /, (?:and |y )?| (?:and|y|e) /i;
const INFERRED = /^(?:all )?(?:the )?inferred|inferid/i;
const NEXT_REQUEST =
  /[.;!\n]+(?:\s|$)|\n|,? (?:and|y|but|pero) (?=(?:add|remove|drop|split|rename|merge|make|move|defer|añade|agrega|quita|elimina|divide|renombra|une|mueve|aplaza) )|, (?=(?:add|remove|drop|añade|quita) )/i;
const POLITENESS =
  /^(?:(?:please|also|can you|could you|por favor|también),? )+|,? (?:please|por favor)$|["“”«»?¿]/gi;

/** The first pattern that fits a sentence decides it. */
const RULES: [pattern: RegExp, act: Action, subjects?: typeof LIST][] = [
  [
    /^(?:rename|renombra) (.+?) (?:to|as|como|a) (.+)/i,
    onLine((id, title) => ({ kind: 'update', ids: [id], fields: { title: titled(title) } })),
  ],
  [/^(?:split|break|divide|separa) (.+?) (?:into|en) (.+)/i, onLine(divide)],
  [/^(?:merge|combine|join|une|junta|fusiona) (.+?) (?:and|with|y|con) (.+)/i, combine],
  [
    /^(?:make|mark|haz|marca|pon) (.+?) (?:as |como )?(?:optional|opcional(?:es)?)$|^(.+) (?:is|are|es|son) (?:optional|opcional(?:es)?)$/i,
    onLine((id) => ({ kind: 'update', ids: [id], fields: { optional: true } })),
    LIST,
  ],
  [
    /^(?:defer|postpone|aplaza|pospón) (.+)|^(?!(?:add|include|remove|drop|delete|añade|agrega|quita|elimina) )(?:move |leave |deja |pasa )?(.+?) (?:can wait|pueden? esperar|(?:is |are |es |son |va )?(?:for |to |in |para |a )?(?:a |la |una )?(?:later|phase (?:two|2)|más adelante|segunda fase|fase (?:dos|2)))\b/i,
    exclude('deferred'),
    LIST,
  ],
  [/^(?:move|put|mueve|pasa) (.+?) (?:to|under|into|al módulo|a) (.+?)(?: module)?$/i, move, LIST],
  [
    /^(?:remove|drop|delete|exclude|leave out|take out|without|(?:we|they) (?:don['’]t|do not) (?:need|want)|quita|quitar|elimina|eliminar|borra|excluye|sobran?|sin|no (?:necesitan|quieren|hace falta)|no) (.+)|^(.+) (?:(?:is|are) (?:out of scope|not needed)|sobran?|no hacen? falta|quedan? fuera)$/i,
    exclude('ruled_out'),
    LIST,
  ],
  [
    /^(?:add|include|you (?:missed|forgot)|(?:we|they) (?:also )?(?:need|want)|añade|añadir|agrega|incluye|faltan?|(?:también )?(?:necesitan|quieren)) (.+)|^(.+) (?:is|are) missing$/i,
    add,
    LIST,
  ],
];

export interface Revision {
  edits: ScopeEdit[];
  notUnderstood: string[];
}

/** The edits that plain requests ask for, such as "add a waiting list" or "split booking into search and checkout". */
export function readFeedback(shown: Outline, feedback: string, language: Language): Revision {
  const revision: Revision = { edits: [], notUnderstood: [] };
  let outline = shown;
  for (const sentence of feedback.split(NEXT_REQUEST).filter((text) => text.trim())) {
    const request = sentence.trim().replace(POLITENESS, '');
    const [pattern, act, list] = RULES.find(([pattern]) => pattern.test(request)) ?? [];
    const [subject = request, object = ''] = pattern?.exec(request)?.slice(1).filter(Boolean) ?? [];
    // "Remove chat and reviews" is two requests, unless "chat and reviews" is one line's title.
    const isOne = outline.lines.some(({ title }) => isNamed(title, subject));
    for (const part of list && !isOne ? subject.split(list) : [subject]) {
      const edit = act?.(scopeOf(outline), part, object, language);
      if (edit) outline = applyEdit(outline, edit);
      if (edit) revision.edits.push(edit);
      else revision.notUnderstood.push(request.replace(subject, () => part));
    }
  }
  return revision;
}

function titled(text: string): string {
  return capitalise(text.trim().replace(ARTICLE, ''));
}

function isNamed(title: string, subject: string): boolean {
  return [subject.trim(), titled(subject)].some((name) => name.toLowerCase() === title.toLowerCase());
}

/** The item of that title, or the one whose title holds most of the subject's words or names the same feature. */
function find<T extends { title: string }>(items: T[], subject: string): T | undefined {
  const named = items.find(({ title }) => isNamed(title, subject));
  if (named) return named;
  const [feature] = featuresIn(subject);
  const fits = items.map(({ title }) => {
    const shares = languageSchema.options.map((language) => {
      const [said, own] = [contentStems(titled(subject), language), contentStems(title, language)];
      const shared = said.intersection(own).size;
      return shared > said.size / 2 ? shared / said.size + shared / own.size : 0;
    });
    return Math.max(...shares) + Number(!!feature && !feature.isBroad && featuresIn(title)[0] === feature);
  });
  const best = max(fits);
  // Between two that fit as well, a guess could strike out the wrong one.
  const [found, rival] = items.filter((_, index) => best && fits[index] === best);
  return rival ? undefined : found;
}

function onLine(edit: (id: string, object: string, scope: Scope) => ScopeEdit | null): Action {
  return (scope, subject, object) => {
    const task = find(scope.tasks, subject);
    return task ? edit(task.id, object, scope) : null;
  };
}

function divide(id: string, parts: string): ScopeEdit | null {
  const into = parts.split(LIST).map((part) => ({ id: crypto.randomUUID(), title: titled(part) }));
  return into.length > 1 ? { kind: 'split', id, into } : null;
}

function combine({ tasks }: Scope, subject: string, object: string): ScopeEdit | null {
  const [one, other] = [find(tasks, subject), find(tasks, object)];
  return one && other && one !== other
    ? { kind: 'merge', ids: [one.id, other.id], into: crypto.randomUUID() }
    : null;
}

function move({ tasks }: Scope, subject: string, name: string): ScopeEdit | null {
  const task = find(tasks, subject);
  const module = tasks.find(({ module }) => isNamed(module, name))?.module ?? titled(name);
  return task ? { kind: 'move', ids: [task.id], to: { module, before: null } } : null;
}

function exclude(reason: Exclusion['reason']): Action {
  return (scope, subject) => {
    if (INFERRED.test(subject))
      return {
        kind: 'remove',
        ids: scope.tasks.filter(({ origin }) => origin === 'inferred').map(({ id }) => id),
      };
    const line = find(scope.tasks, subject) ?? find([...scope.suggestions, ...scope.excluded], subject);
    return line ? { kind: 'exclude', ids: [line.id], reason } : null;
  };
}

/** What was left out, or waits in the tray, comes back with all that it had. */
function add(
  { tasks, suggestions, excluded }: Scope,
  subject: string,
  _: string,
  language: Language,
): ScopeEdit {
  const at = { module: (featuresIn(subject)[0]?.module ?? OTHER_MODULE)[language], before: null };
  const known =
    tasks.find(({ title }) => isNamed(title, subject)) ?? find([...excluded, ...suggestions], subject);
  return known
    ? { kind: 'include', ids: [known.id], at }
    : { kind: 'insert', tasks: [newTask({ title: titled(subject) })], at };
}
