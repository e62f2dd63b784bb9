import { greatest } from 'd3-array';
import { blockOn, type BlockPlaceholder } from '../placeholders.ts';

// A text is carried from one template to another a section at a time: a main heading, with all that stands under it.

export function sectionsOf(text: string): string[] {
  return text.split(/^(?=# )/m).flatMap((section) => section.trim() || []);
}

export const joined = (sections: readonly string[]): string => sections.join('\n\n');

/** A page break may stand any number of times. */
export function placeholdersIn(text: string): BlockPlaceholder[] {
  return text.split('\n').flatMap((line) => {
    const name = blockOn(line);
    return name && name !== 'pagebreak' ? name : [];
  });
}

const headingOf = (section: string): string => /^# .*/.exec(section)?.[0].trim().toLowerCase() ?? '';

/** The editor may write the same text with other spaces and escapes. */
export function readsTheSame(one: string, other: string): boolean {
  const [a, b] = [one, other].map((text) => text.replace(/\\/g, '').replace(/\s+/g, ' '));
  return a === b;
}

/** Whether one stands for the other, however it was reworded. */
export function corresponds(one: string, other: string): boolean {
  const placed = placeholdersIn(one);
  return headingOf(one) === headingOf(other) || placeholdersIn(other).some((name) => placed.includes(name));
}

/**
 * The `next` template's text with a person's edits. `bases` are what they may have started from, in each language.
 * A section that they wrote or changed stands as it is, and what they took out stays out.
 */
export function carryEdits(edited: string, bases: readonly string[], next: string): string {
  const current = sectionsOf(edited);
  const isKept = (section: string): boolean => current.some((other) => readsTheSame(section, other));
  const untouched = greatest(bases.map(sectionsOf), (base) => base.filter(isKept).length) ?? [];
  const own = current.filter((section) => !untouched.some((other) => readsTheSame(section, other)));
  const placed = placeholdersIn(edited);
  const settled = [
    ...own.flatMap(placeholdersIn),
    ...untouched.flatMap(placeholdersIn).filter((name) => !placed.includes(name)),
  ];
  const removed = untouched.filter((section) => !current.some((other) => corresponds(section, other)));

  const places = sectionsOf(next).map((given) => ({
    given,
    own: false,
    text: removed.some((section) => readsTheSame(section, given)) ? '' : without(given, settled),
  }));
  let last = -1;
  for (const section of current) {
    const at = places.findIndex(({ given, own }) => !own && corresponds(given, section));
    const place = places[at];
    if (!own.includes(section)) last = Math.max(at, last);
    else if (place) {
      const rest = placeholdersIn(place.text).map((name) => `{{${name}}}`);
      places[(last = at)] = { ...place, own: true, text: [section, ...rest].join('\n\n') };
    } else places.splice(++last, 0, { given: section, own: true, text: section });
  }
  return joined(places.flatMap(({ text }) => text || []));
}

/** Blank, if only its heading would be left. */
function without(section: string, names: readonly BlockPlaceholder[]): string {
  const lines = section.split('\n');
  const kept = lines.filter((line) => !names.some((name) => name === blockOn(line)));
  if (kept.length === lines.length) return section;
  const text = kept
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  return /^# .*$/.test(text) ? '' : text;
}

/** With a section for the placeholder, if it has none, where the `model` text has it. */
export function withSection(text: string, name: BlockPlaceholder, model: string): string {
  if (placeholdersIn(text).includes(name)) return text;
  const [current, models] = [sectionsOf(text), sectionsOf(model)];
  const at = models.findIndex((section) => placeholdersIn(section).includes(name));
  const heading = models[at]?.split('\n', 1)[0] ?? '';
  const existing = current.findIndex((section) => headingOf(section) === headingOf(heading));
  if (existing >= 0) return joined(current.with(existing, `${current[existing]}\n\n{{${name}}}`));
  const following = models
    .slice(at + 1)
    .map((section) => current.findIndex((other) => corresponds(section, other)))
    .find((index) => index >= 0);
  return joined(current.toSpliced(following ?? current.length, 0, `${heading}\n\n{{${name}}}`));
}
