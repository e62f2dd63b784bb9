import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import type { Line } from '../../../domain/lines.ts';
import type { Pricing } from '../../../domain/pricing.ts';
import type { Scope } from '../../../domain/scope.ts';
import type { Calibration } from '../../../domain/total.ts';
import type { Agent } from '../../agent.ts';
import { contextSchema } from '../../context.ts';
import type { Ports } from '../../ports.ts';

/** Gives the proposal's Markdown. */
export type ProposalAgent = Agent<
  { brief: string; scope: Scope; lines: Line[]; calibration: Calibration; pricing: Pricing },
  string
>;

export function createProposalAgent(_ports: Ports): ProposalAgent {
  const graph = new StateGraph(
    Annotation.Root({ brief: Annotation<string>, markdown: Annotation<string> }),
    contextSchema,
  )
    .addNode('draft', ({ brief }) => ({ markdown: brief }))
    .addEdge(START, 'draft')
    .addEdge('draft', END)
    .compile();
  return { graph, run: async ({ brief }, config) => (await graph.invoke({ brief }, config)).markdown };
}
