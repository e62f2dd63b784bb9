export const engineCommands = {};

export type EngineEvents = Record<never, never>;
