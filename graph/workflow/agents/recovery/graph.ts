import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import type { TaskEstimate } from '../../../domain/hours.ts';
import type { Agent } from '../../agent.ts';
import { keyed } from '../../channels.ts';
import { contextSchema } from '../../context.ts';
import type { HoursRequest } from '../../evidence.ts';
import type { Ports } from '../../ports.ts';

/** Gives, by task id, the estimates that it researched. */
export type RecoveryAgent = Agent<
  { tasks: (HoursRequest & { estimate: TaskEstimate })[] },
  Record<string, TaskEstimate>
>;

export function createRecoveryAgent(_ports: Ports): RecoveryAgent {
  const graph = new StateGraph(Annotation.Root({ estimates: keyed<TaskEstimate>() }), contextSchema)
    .addNode('research', () => ({ estimates: {} }))
    .addEdge(START, 'research')
    .addEdge('research', END)
    .compile({ checkpointer: false });
  return { graph, run: async (_input, config) => (await graph.invoke({}, config)).estimates };
}
