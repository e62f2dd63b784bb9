import { create } from 'zustand';

export type EstimateTab = 'flow' | 'scope' | 'review' | 'price' | 'proposal' | 'contract' | 'actuals';
export const SETTINGS_SECTIONS = ['general', 'firm', 'pricing', 'sizes', 'engines', 'team'] as const;
export type SettingsSection = (typeof SETTINGS_SECTIONS)[number];

export type Route =
  | { screen: 'estimates' | 'history' | 'import' | 'accuracy' | 'flow' }
  /** With no tab, the one for the step that the estimate is at. */
  | { screen: 'estimate'; id: string; tab?: EstimateTab }
  | { screen: 'settings'; section?: SettingsSection };

export const useRoute = create<Route>(() => JSON.parse(sessionStorage.route ?? '{"screen":"estimates"}'));

export function navigate(route: Route): void {
  sessionStorage.route = JSON.stringify(route);
  useRoute.setState(route, true);
}
