export const teamCommands = {};

export type TeamEvents = Record<never, never>;
