import { featureNamed, type Feature } from '../../../../domain/catalogue.ts';
import type { Language, Localised } from '../../../../domain/language.ts';
import type { Finding } from '../findings.ts';
import { capitalised } from '../titles.ts';

export type Name = Pick<Finding, 'title' | 'details' | 'module' | 'key'>;

export const OTHER_MODULE: Localised = { en: 'Other features', es: 'Otras funciones' };
const INTEGRATION_WITH: Localised = { en: 'Integration with', es: 'Integración con' };
const INTEGRATIONS = featureNamed('Integration with existing software').module;

export function nameFeature({ name, module }: Feature, language: Language, details: string[] = []): Name {
  return { title: name[language], details, module: module[language], key: name.en };
}

export function namePhrase(phrase: string, language: Language, near?: Feature): Name {
  const title = capitalised(phrase);
  return { title, details: [], module: (near?.module ?? OTHER_MODULE)[language], key: title };
}

export function nameIntegration(product: string, language: Language): Name {
  return {
    title: `${INTEGRATION_WITH[language]} ${product}`,
    details: [],
    module: INTEGRATIONS[language],
    key: product,
  };
}

export function isIntegration(feature: Feature): boolean {
  return feature.module === INTEGRATIONS;
}
