export { ProposalPanel } from './panel.tsx';
export { FirmSettings } from './settings.tsx';
