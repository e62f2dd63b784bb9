import type { CompiledGraph } from '@langchain/langgraph';
import type { NodeConfig } from './context.ts';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each subgraph has a state of its own
export type Subgraph = CompiledGraph<any, any, any, any, any, any, any, any>;

/** A compiled subgraph behind an explicit mapping, so that its working state never reaches its parent. */
export interface Agent<Input, Output> {
  /** For `addNode(name, node, { subgraphs: [agent.graph] })`, from which the flow view is drawn. */
  graph: Subgraph;
  run(input: Input, config: NodeConfig): Promise<Output>;
}

/** `addNode` metadata. A compiled graph does not record which edges are a `Send`, nor which nodes interrupt. */
export const FANNED_OUT = { fannedOut: true };
export const GATE = { gate: true };
