export const revisionTables = '';
