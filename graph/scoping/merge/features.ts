import { greatest } from 'd3-array';
import type { Finding } from '../../domain/draft/findings.ts';
import { featureNamed, mentionsIn, OTHER_MODULE, type Feature } from '../../domain/text/catalogue.ts';
import type { Language } from '../../domain/text/language.ts';
import { contentStems, wordsOf } from '../../domain/text/words.ts';
import type { Embedder } from '../../workflow/ports.ts';
import { likenessAmong } from './likeness.ts';

/** How like a title must be to a feature that it names by an everyday word, and to a line whose module it joins. */
const AKIN = { feature: 0.45, line: 0.6 };
/** An everyday word that so many lines use is what the project is about. */
const THEME = 3;
/** This module names a whole trade, which one word does not show: a kennel's "certificates" are no learning. */
const TRADE = featureNamed('Courses and lessons').module;
/** A heading over so many lines, with none beside it, is the name of the project. */
const WHOLE_PROJECT = 4;

/** Gives a finding its module: the brief's own, that of the feature that its title names, or that of a line like it. */
export async function modulesOf(
  findings: Finding[],
  language: Language,
  embedder: Embedder,
): Promise<(finding: Finding) => string> {
  const lines = findings.filter(({ stance }) => stance === 'wanted');
  const isOneHeading =
    lines.length >= WHOLE_PROJECT && lines.every(({ module }) => module === lines[0]?.module);
  const given = ({ module }: Finding): string => (isOneHeading ? '' : module);
  const loose = findings.filter((finding) => !given(finding));
  const mentions = new Map(loose.map((one) => [one, mentionsIn(wordsOf(one.title, language), language)]));
  const names = [...mentions.values()].flat().map(({ feature }) => feature.name[language]);
  const titles = loose.length > 0 ? [...loose, ...lines].map(({ title }) => title) : [];
  const likeness = await likenessAmong([...titles, ...names], language, embedder);

  const kinship = ({ title }: Finding, { name }: Feature): number => likeness(title, name[language]);
  const users = Map.groupBy(
    lines.flatMap((line) => mentions.get(line) ?? []),
    ({ feature }) => feature,
  );
  const isTheme = (feature: Feature): boolean => (users.get(feature)?.length ?? 0) >= THEME;
  const candidates = (one: Finding): Feature[] =>
    (mentions.get(one) ?? [])
      .filter(({ feature, isSure }) => isSure || isTheme(feature) || kinship(one, feature) >= AKIN.feature)
      .toSorted((a, b) => Number(b.isSure) - Number(a.isSure))
      .map(({ feature }) => feature);
  const named = [...new Set(lines.flatMap(candidates))];
  const fits = (feature: Feature): boolean =>
    feature.module !== TRADE || named.some((other) => other !== feature && other.module === feature.module);
  const own = (one: Finding): string | undefined =>
    given(one) || candidates(one).find(fits)?.module[language];

  const placed = lines.flatMap((line) => {
    const module = own(line);
    return module ? { module, title: line.title, stems: contentStems(line.title, language) } : [];
  });
  const beside = ({ title }: Finding): string | undefined => {
    const stems = contentStems(title, language);
    const kin = placed.filter(
      (line) => !line.stems.isDisjointFrom(stems) && likeness(title, line.title) >= AKIN.line,
    );
    return greatest(kin, (line) => likeness(title, line.title))?.module;
  };
  return (finding) => own(finding) ?? beside(finding) ?? OTHER_MODULE[language];
}

/** The catalogue's features that a title names beyond doubt, the most exact first. */
export function featuresSurelyIn(title: string, language: Language): Feature[] {
  return mentionsIn(wordsOf(title, language), language).flatMap(({ feature, isSure }) =>
    isSure ? feature : [],
  );
}
