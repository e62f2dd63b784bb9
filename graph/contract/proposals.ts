export const proposalCommands = {};

export type ProposalEvents = Record<never, never>;
