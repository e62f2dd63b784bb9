import type { Database } from '../../database.ts';

/**
 * Format 1 stored its defaults, exact cents and hours shown, as if they had been chosen. New estimates take today's
 * defaults in their place. Stored estimates keep their own terms.
 */
export function updateQuoting(db: Database): void {
  db.exec(`
    UPDATE settings SET value = json_remove(value, '$.roundTo')
      WHERE section = 'pricing' AND value ->> '$.roundTo' = 0;
    UPDATE settings SET value = json_remove(value, '$.presentation.showHours')
      WHERE section = 'pricing' AND value ->> '$.presentation.showHours';
      `);
}
