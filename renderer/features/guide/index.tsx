import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { defineMessages } from '../../i18n.ts';
import { editSettings } from '../../stores/settings.ts';
import { switchWorkspace } from '../../stores/workspace.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

const useMessages = defineMessages({
  en: {
    title: 'Welcome to Precedent',
    lead: 'From a client meeting to a proposal, priced from your own finished work. It all runs on this laptop.',
    steps: [
      [
        'Import your history',
        'An export from Jira or a time tracker, or a spreadsheet of tasks and actual hours.',
      ],
      [
        'Drop in the meeting',
        'Precedent drafts the scope, with the client’s words beside each task. You edit and approve it.',
      ],
      [
        'Review the hours',
        'Each task has a range and the past tasks behind it. You settle those with no precedent.',
      ],
      ['Price and send', 'Choose how sure you want to be, then export the proposal as a PDF.'],
    ],
    own: 'Start with my own work',
    sample: 'Try the sample workspace',
  },
  es: {
    title: 'Te damos la bienvenida a Precedent',
    lead: 'De la reunión con el cliente a la propuesta, valorada con tu propio trabajo terminado. Todo se ejecuta en este equipo.',
    steps: [
      [
        'Importa tu historial',
        'Una exportación de Jira o de un registro de horas, o una hoja con tareas y horas reales.',
      ],
      [
        'Añade la reunión',
        'Precedent redacta el alcance, con las palabras del cliente junto a cada tarea. Tú lo editas y lo apruebas.',
      ],
      [
        'Revisa las horas',
        'Cada tarea tiene un rango y las tareas anteriores que lo respaldan. Tú resuelves las que no tienen precedente.',
      ],
      ['Pon precio y envía', 'Elige cuánta seguridad quieres y exporta la propuesta en PDF.'],
    ],
    own: 'Empezar con mi trabajo',
    sample: 'Probar el espacio de ejemplo',
  },
});

export function Guide({ onClose }: { onClose: () => void }): ReactNode {
  const say = useMessages();
  const markSeen = (): void => editSettings('appearance', { guideSeen: true });
  const sample = (
    <Button variant="primary" icon={FlaskConical} onClick={() => (markSeen(), switchWorkspace('sample'))}>
      {say.sample}
    </Button>
  );
  return (
    <Dialog
      title={say.title}
      wide
      closeLabel={say.own}
      onClose={() => (markSeen(), onClose())}
      actions={sample}
    >
      <p className="-mt-2 text-muted">{say.lead}</p>
      <ol className="grid grid-cols-2 gap-3">
        {say.steps.map(([title, text], index) => (
          <li key={title} className="card flex gap-3 p-3">
            <span className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent">
              {index + 1}
            </span>
            <div>
              <p className="font-semibold">{title}</p>
              <p className="text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
