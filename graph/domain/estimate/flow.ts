import type { EngineName, Usage } from '../settings/engine.ts';
import type { Signal } from '../hours/hours.ts';

export type EdgeKind = 'static' | 'handover' | 'fan_out' | 'conditional';

/** A graph as it was compiled, `__start__` and `__end__` included. */
export interface FlowShape {
  nodes: { name: string; gate: boolean; subgraph: FlowShape | null }[];
  edges: { from: string; to: string; kind: EdgeKind }[];
}

/** One execution of one node. A node with no step is waiting, or skipped once the run has gone past it. */
export interface Step {
  id: string;
  /** The step whose subgraph this ran in. */
  parent: string | null;
  /** Node names from the manager down, such as `['structure_agent', 'extract']`. */
  path: string[];
  status: 'running' | 'paused' | 'done' | 'failed' | 'stopped';
  /** The task that this branch works on. */
  taskId: string | null;
  signal: Signal | null;
  /** Null for a gate. A step that asked no language model is `built-in`. */
  engine: EngineName | null;
  usage: Usage | null;
  /** Epoch milliseconds. */
  startedAt: number;
  milliseconds: number | null;
}

/** Shortened copies, for reading. */
export interface StepDetail {
  input: unknown;
  output: unknown;
}
