export { PricingPanel } from './panel.tsx';
export { PricingSettings } from './settings.tsx';
