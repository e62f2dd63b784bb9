import type { Backup } from '../../../graph/contract/backups.ts';
import { defineMessages } from '../../i18n.ts';

export const useMessages = defineMessages({
  en: {
    toFile: 'Back up to a file',
    toFileHint:
      'One file with your history, estimates, transcripts and settings, and no keys. It is not encrypted. Keep it somewhere safe, away from this computer.',
    backUp: 'Back up…',
    automatic: 'Automatic backups',
    automaticHint:
      'Made each day that you open Precedent; the last seven are kept. A deleted estimate stays in the backups made before it was deleted.',
    keptIn: 'Kept in',
    setAside: 'Replaced files that could not be backed up are kept in',
    none: 'There are no automatic backups yet.',
    reasons: {
      daily: 'Daily',
      'before-upgrade': 'Before an update',
      'before-restore': 'Before a restore',
    } satisfies Record<Backup['reason'], string>,
    restore: 'Restore',
    restoreFrom: (when: string) => `Restore the backup of ${when}`,
    restoreFile: 'Restore from a file…',
    restoreTitle: 'Restore a backup',
    restoreNamed: (name: string) => `Restore ${name}`,
    restoreWarning:
      'The workspace goes back to that moment. What it holds now is kept, so you can return to it.',
    cannotOpen: 'The workspace cannot be opened',
    untouched: 'If you restore a backup or start again, the present files are set aside. None is deleted.',
    tryAgain: 'Try again',
    startEmpty: 'Start with an empty workspace',
    startEmptyWarning: 'The present files are set aside, and the backups are kept.',
    toOwn: 'Go to my own workspace',
  },
  es: {
    toFile: 'Copia de seguridad en un archivo',
    toFileHint:
      'Un solo archivo con tu historial, estimaciones, transcripciones y ajustes, sin claves. No está cifrado. Guárdalo en un lugar seguro, fuera de este equipo.',
    backUp: 'Guardar copia…',
    automatic: 'Copias automáticas',
    automaticHint:
      'Se hace una cada día que abres Precedent y se conservan las siete últimas. Una estimación eliminada sigue en las copias anteriores a su eliminación.',
    keptIn: 'Se guardan en',
    setAside: 'Los archivos sustituidos que no se pudieron copiar están en',
    none: 'Todavía no hay copias automáticas.',
    reasons: {
      daily: 'Diaria',
      'before-upgrade': 'Antes de actualizar',
      'before-restore': 'Antes de restaurar',
    },
    restore: 'Restaurar',
    restoreFrom: (when) => `Restaurar la copia del ${when}`,
    restoreFile: 'Restaurar desde un archivo…',
    restoreTitle: 'Restaurar una copia de seguridad',
    restoreNamed: (name) => `Restaurar ${name}`,
    restoreWarning:
      'El espacio de trabajo vuelve a ese momento. Lo que contiene ahora se conserva, por si quieres recuperarlo.',
    cannotOpen: 'No se puede abrir el espacio de trabajo',
    untouched:
      'Si restauras una copia o empiezas de cero, los archivos actuales se guardan aparte. No se borra ninguno.',
    tryAgain: 'Reintentar',
    startEmpty: 'Empezar con un espacio vacío',
    startEmptyWarning: 'Los archivos actuales se guardan aparte y las copias se conservan.',
    toOwn: 'Ir a mi espacio de trabajo',
  },
});
