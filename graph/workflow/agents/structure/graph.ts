import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import type { Effort } from '../../../domain/engine.ts';
import { emptyScope, newTask, type Scope } from '../../../domain/scope.ts';
import type { Agent } from '../../agent.ts';
import { contextSchema } from '../../context.ts';
import type { Ports } from '../../ports.ts';

export type StructureAgent = Agent<
  { transcript: string; brief: string; effort: Effort; feedback: string[] },
  Scope
>;

export function createStructureAgent(_ports: Ports): StructureAgent {
  const graph = new StateGraph(
    Annotation.Root({ transcript: Annotation<string>, scope: Annotation<Scope> }),
    contextSchema,
  )
    .addNode('extract', ({ transcript }) => {
      const tasks = transcript
        .split('\n')
        .filter(Boolean)
        .map((quote) => newTask({ title: quote.slice(0, 60), quote, origin: 'stated' }));
      return { scope: { ...emptyScope, tasks } };
    })
    .addEdge(START, 'extract')
    .addEdge('extract', END)
    .compile();
  return { graph, run: async ({ transcript }, config) => (await graph.invoke({ transcript }, config)).scope };
}
