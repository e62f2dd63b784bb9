export const actualsTables = '';
