export const proposalCommands = {};

export interface ProposalEvents {
  /** A revision of this estimate was frozen here, or arrived from a colleague. */
  'revisions.changed': { estimateId: string };
}
