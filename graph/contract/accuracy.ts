export const accuracyCommands = {};

export type AccuracyEvents = Record<never, never>;
