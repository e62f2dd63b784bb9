import { defineMessages } from '../../i18n.ts';

export const useMessages = defineMessages({
  en: {
    title: 'Accuracy',
    replaying: 'Replaying your history…',
    retry: 'Try again',
    tooLittle: 'Not enough history yet',
    importHistory: 'Import history',
    modes: { fromHistory: 'From history alone', withOwnEstimates: 'With your own estimates' },
    mode: 'What the replay was given',
    method: (tasks: string, quotes: string) =>
      `${tasks} past tasks were estimated again, each from the work that was finished before it began. Consecutive tasks of a project make up ${quotes} quotes.`,
    totalsHeld: 'Totals within range',
    tasksHeld: 'Tasks within range',
    underP80: 'Totals under P80',
    promised: 'Promised: 80%',
    bias: 'Bias of totals',
    biasHint: 'Expected against actual hours',
    verdict: 'What the replay shows',
    signals: { green: 'Good', amber: 'Take care', red: 'Poor' },
    error: 'Typical error',
    errorHint: 'The factor between an estimate and the truth. ×1 is perfect.',
    errorOf: { method: 'Method', total: 'Of a total', task: 'Of a task' },
    quotes: 'Each quote against what it took',
    quotesHint: 'A bar runs from P10 to P90. A dot is an actual total inside it; a cross is one outside.',
    quotesLabel: (held: number, all: number) =>
      `${held} of the latest ${all} actual totals fell inside their range.`,
    oldestFirst: 'Quotes, oldest first',
    hours: 'Hours',
    quoteTip: (tasks: number, low: string, high: string, actual: string) =>
      `${tasks} tasks, ${low} to ${high}; took ${actual}`,
    reliability: 'Do the odds hold?',
    reliabilityHint: 'On the dashed line, they were exactly as promised.',
    promisedAxis: 'Promised chance of staying under',
    heldAxis: 'Share that did',
    reliabilityPoint: (promised: string, held: string) => `promised ${promised}, held ${held}`,

    modelMissing:
      'The embedding model is missing, so search goes by words alone. Install Precedent again to restore it.',
    embedding: 'Preparing search by meaning',
    embedded: (done: string, total: string) =>
      `${done} of ${total} tasks. Hours wait for this; all else works.`,
    embeddingStopped: 'Search by meaning could not be prepared.',
  },
  es: {
    title: 'Precisión',
    replaying: 'Repitiendo tu historial…',
    retry: 'Reintentar',
    tooLittle: 'Aún no hay historial suficiente',
    importHistory: 'Importar historial',
    modes: { fromHistory: 'Solo con el historial', withOwnEstimates: 'Con tus estimaciones' },
    mode: 'Datos que recibió la prueba',
    method: (tasks: string, quotes: string) =>
      `Se volvieron a estimar ${tasks} tareas, cada una con el trabajo terminado antes de empezarla. Las tareas consecutivas de un proyecto forman ${quotes} presupuestos.`,
    totalsHeld: 'Totales dentro del rango',
    tasksHeld: 'Tareas dentro del rango',
    underP80: 'Totales bajo el P80',
    promised: 'Prometido: 80 %',
    bias: 'Sesgo de los totales',
    biasHint: 'Horas esperadas frente a reales',
    verdict: 'Qué muestra la prueba',
    signals: { green: 'Bien', amber: 'Cuidado', red: 'Mal' },
    error: 'Error típico',
    errorHint: 'El factor entre una estimación y la realidad. ×1 es perfecto.',
    errorOf: { method: 'Método', total: 'De un total', task: 'De una tarea' },
    quotes: 'Cada presupuesto frente a lo que llevó',
    quotesHint: 'Cada barra va del P10 al P90. Un punto es un total real dentro de ella; un aspa, uno fuera.',
    quotesLabel: (held: number, all: number) =>
      `${held} de los últimos ${all} totales reales cayeron dentro de su rango.`,
    oldestFirst: 'Presupuestos, del más antiguo al más reciente',
    hours: 'Horas',
    quoteTip: (tasks: number, low: string, high: string, actual: string) =>
      `${tasks} tareas, de ${low} a ${high}; llevó ${actual}`,
    reliability: '¿Se cumplen las probabilidades?',
    reliabilityHint: 'Sobre la línea discontinua, tal como se prometió.',
    promisedAxis: 'Probabilidad prometida de no pasarse',
    heldAxis: 'Proporción que no se pasó',
    reliabilityPoint: (promised: string, held: string) => `prometido ${promised}, cumplido ${held}`,

    modelMissing:
      'Falta el modelo de embeddings, así que se busca solo por palabras. Vuelve a instalar Precedent para recuperarlo.',
    embedding: 'Preparando la búsqueda por significado',
    embedded: (done: string, total: string) =>
      `${done} de ${total} tareas. Las horas esperan a que termine; lo demás funciona.`,
    embeddingStopped: 'No se pudo preparar la búsqueda por significado.',
  },
});
