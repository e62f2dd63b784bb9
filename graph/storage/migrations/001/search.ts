export const searchTables = '';
