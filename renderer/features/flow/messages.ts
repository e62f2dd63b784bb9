import { defineMessages, useLanguage } from '../../i18n.ts';
import { NODE_WORDS, PERSONAS } from './node-words.ts';

export function useNodeWords(): (name: string) => { role: string; job: string; persona: string | undefined } {
  const language = useLanguage();
  return (name) => {
    const [role, job] = NODE_WORDS[name]?.[language] ?? [name, ''];
    return { role, job, persona: PERSONAS[name] };
  };
}

export const useMessages = defineMessages({
  en: {
    title: 'How it works',
    flow: 'Flow',
    start: 'Start',
    end: 'End',
    legend: 'Legend',
    edges: {
      static: ['Next step', 'A fixed edge'],
      handover: ['Handover', 'The agent passes control on itself'],
      fan_out: ['Fan-out', 'One branch for each item, in parallel'],
      conditional: ['Conditional', 'Taken or not, by the state or by your decision'],
    },
    states: {
      waiting: 'Waiting',
      running: 'Running',
      paused: 'Waiting for you',
      done: 'Done',
      failed: 'Failed',
      skipped: 'Skipped',
    },
    branch: {
      waiting: 'Waiting',
      running: 'Running',
      green: 'Well supported',
      amber: 'Doubtful',
      red: 'No precedent',
      override: 'Your hours',
    },
    engines: { 'built-in': 'Built-in', laptop: 'On this laptop', server: 'Server', person: 'You' },
    noModule: 'No module',
    inside: (role: string) => `Steps inside “${role}”`,
    close: 'Close',
    notRun: 'This step has not run here.',
    execution: 'Run',
    state: 'State',
    engine: 'Engine',
    time: 'Time',
    allOf: (count: number) => `All ${count}`,
    tokens: 'Tokens',
    tokenCounts: (input: string, output: string) => `${input} in, ${output} out`,
    input: 'Input',
    output: 'Output',
  },
  es: {
    title: 'Cómo funciona',
    flow: 'Flujo',
    start: 'Inicio',
    end: 'Fin',
    legend: 'Leyenda',
    edges: {
      static: ['Siguiente', 'Una arista fija'],
      handover: ['Relevo', 'El propio agente cede el control'],
      fan_out: ['En paralelo', 'Una rama por elemento'],
      conditional: ['Condicional', 'Se toma o no según el estado o tu decisión'],
    },
    states: {
      waiting: 'En espera',
      running: 'En curso',
      paused: 'Te espera',
      done: 'Hecho',
      failed: 'Fallido',
      skipped: 'Omitido',
    },
    branch: {
      waiting: 'En espera',
      running: 'En curso',
      green: 'Bien respaldada',
      amber: 'Dudosa',
      red: 'Sin precedente',
      override: 'Tus horas',
    },
    engines: { 'built-in': 'Integrado', laptop: 'En este equipo', server: 'Servidor', person: 'Tú' },
    noModule: 'Sin módulo',
    inside: (role) => `Pasos dentro de «${role}»`,
    close: 'Cerrar',
    notRun: 'Este paso no se ha ejecutado aquí.',
    execution: 'Ejecución',
    state: 'Estado',
    engine: 'Motor',
    time: 'Tiempo',
    allOf: (count) => `Las ${count}`,
    tokens: 'Tokens',
    tokenCounts: (input, output) => `${input} de entrada, ${output} de salida`,
    input: 'Entrada',
    output: 'Salida',
  },
});
