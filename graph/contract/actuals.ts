export const actualsCommands = {};
